import { Injectable } from '@nestjs/common';
import { casePage } from '../../cases/case.entity.js';
import { Database } from '../../platform/database/database.js';
import { Directory } from '../../town/directory/directory.service.js';
import { type Catchment, feedsOutfall, traceUpstream } from '../../town/drains/upstream.js';
import type { TownMap } from '../../town/maps/town-map.js';
import { TownMaps } from '../../town/maps/town-maps.job.js';
import { Party, partyPage } from '../../town/parties/party.entity.js';
import { type Point, spotOf } from '../../town/places/distance.js';
import type { Spot } from '../../town/places/geometry.js';
import { forEachPaced } from '../../town/places/pace.js';
import type { Town } from '../../town/rulebook/town.js';
import { Site } from '../../town/sites/site.entity.js';
import { Permit } from '../permits/permit.entity.js';
import { type PlacedManhole, placeManholes } from './investigation/manholes.js';
import type { Outfall } from './register/outfall.entity.js';

export interface Facility extends Spot {
  name: string;
  address: string | null;
  page: string;
}

export interface Pipes extends Catchment {
  map: TownMap;
  placed: PlacedManhole[];
}

export interface CatchmentView extends Pipes {
  facilities: Facility[];
  /** How many of the town's facilities could not be put on the map, and so may feed it too. */
  unplaced: number;
}

/** What lies upstream of an outfall: its pipes and basins, and the parties and permitted sites by them. */
@Injectable()
export class Catchments {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly maps: TownMaps,
  ) {}

  /** Null for an outfall that has left the map. */
  async pipesAbove(town: Town, { key, onMap }: Outfall): Promise<Pipes | null> {
    const map = this.maps.current(town.id);
    const mapped = onMap && map?.network.findOutfall(key)?.outfall;
    if (!map || !mapped) return null;
    const catchment = await traceUpstream(map.network, mapped);
    return { ...catchment, map, placed: await placeManholes(map.network, catchment.reaches) };
  }

  async of(town: Town, registered: Outfall): Promise<CatchmentView | null> {
    const pipes = await this.pipesAbove(town, registered);
    if (!pipes) return null;
    const { map, outfall } = pipes;
    const facilities: Facility[] = [];
    let unplaced = 0;
    await forEachPaced(
      await this.listFacilities(town),
      ({ latitude, longitude, ...facility }) => {
        const spot =
          spotOf({ latitude, longitude }) ??
          map.gazetteer?.locate(facility.address ?? '', town.name).match;
        if (!spot) unplaced++;
        else if (feedsOutfall(map.network, spot, outfall)) {
          facilities.push({ ...facility, latitude: spot.latitude, longitude: spot.longitude });
        }
      },
      50,
    );
    return { ...pipes, facilities, unplaced };
  }

  private async listFacilities(town: Town): Promise<(Omit<Facility, keyof Spot> & Point)[]> {
    const { manager } = this.database;
    const practice = await this.directory.inPractice();
    const parties = await manager.find(Party, { where: { town: town.id }, order: { name: 'ASC' } });
    const permits = await manager.findBy(Permit, { town: town.id, practice });
    const found = await manager.findBy(Site, { town: town.id, ...(!practice && { demo: false }) });
    const sites = new Map(found.map((site) => [site.partyId, site]));
    return [
      // A party's own address is only where its mail goes, so one with no site's details is unplaced.
      ...parties
        .filter(({ id, kind }) => kind ?? sites.has(id))
        .map(({ id, name }) => {
          const { address = null, latitude = null, longitude = null } = sites.get(id) ?? {};
          return { name, address, page: partyPage(id), latitude, longitude };
        }),
      ...permits.map(({ reference, project, address, latitude, longitude }) => {
        const name = `${project} (permit ${reference})`;
        return { name, address, page: casePage(reference, 'permit'), latitude, longitude };
      }),
    ];
  }
}
