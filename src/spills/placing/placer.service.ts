import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { Log } from '../../platform/log/log.js';
import type { TownMap } from '../../town/maps/town-map.js';
import { TownMaps } from '../../town/maps/town-maps.job.js';
import type { Point } from '../../town/places/distance.js';
import type { Town } from '../../town/rulebook/town.js';
import { KnownSites, type SiteNaming } from '../../town/sites/known-sites.job.js';
import { locateAtSite } from '../../town/sites/match-sites.js';
import type { Spill } from '../spill.entity.js';
import {
  followWords,
  type Locate,
  pinByStaff,
  placeSpill,
  type PlaceWords,
  type SpillPosition,
} from './place-spill.js';

type Placing = SpillPosition & Pick<Spill, 'mapVersion'>;

/** Places spills on the map that is in memory. It never waits or throws, so no alert hangs on it. */
@Injectable()
export class Placer {
  constructor(
    private readonly maps: TownMaps,
    private readonly log: Log,
    private readonly sites: KnownSites,
  ) {}

  /** From what a reporter said. Any coordinates in it are their own. */
  asReported(town: Town, said: PlaceWords & Point & SiteNaming): Placing {
    return this.again(town, { ...said, placement: null }, this.maps.current(town.id));
  }

  again(town: Town, spill: PlaceWords & SpillPosition & SiteNaming, map: TownMap | null): Placing {
    return this.on(map, town, spill, (locate) => placeSpill(locate, spill));
  }

  /** What changes in a spill's position when its words become these. */
  afterWords(town: Town, spill: Spill, { location, description }: PlaceWords): Partial<Placing> {
    const map = this.maps.current(town.id);
    const isSamePlace = location === spill.location;
    // A change of map is for `LatePlacing` to tell of, and is not slipped in with other news.
    if (isSamePlace && (description === spill.description || map?.version !== spill.mapVersion))
      return {};
    const placed = this.on(map, town, spill, (locate) =>
      followWords(locate, spill, { location, description }),
    );
    const isUnmoved = isDeepStrictEqual(
      [placed.latitude, placed.longitude],
      [spill.latitude, spill.longitude],
    );
    return isUnmoved
      ? { ...placed, mapVersion: map?.version === spill.mapVersion ? spill.mapVersion : null }
      : placed;
  }

  byStaff(town: Town, spill: Spill, pin: Point): Placing {
    return this.on(this.maps.current(town.id), town, spill, () => pinByStaff(spill, pin));
  }

  private on(
    map: TownMap | null,
    town: Town,
    naming: SiteNaming,
    place: (locate: Locate) => SpillPosition,
  ): Placing {
    const mapVersion = map?.version ?? null;
    const gazetteer = map?.gazetteer;
    try {
      const onMap: Locate = gazetteer ? (text) => gazetteer.locate(text, town.name) : null;
      const site = this.sites.namedBy(town.id, naming);
      if (!site?.pinned) return { ...place(onMap), mapVersion };
      // A site's pin says where its address is. It is not where the reporter said that they were.
      const locate: Locate = (text) => {
        const match = locateAtSite(text, site);
        return match || !onMap ? { match, candidates: [] } : onMap(text);
      };
      return { ...place(locate), mapVersion };
    } catch (error) {
      this.log.error('A place could not be looked up', error, { town: town.id });
      return { ...place(null), mapVersion };
    }
  }
}
