import { Injectable } from '@nestjs/common';
import { Between, In, IsNull } from 'typeorm';
import { loadStrikes } from '../../cases/strikes/strikes.js';
import { Database } from '../../platform/database/database.js';
import { Spill } from '../../spills/spill.entity.js';
import { Directory } from '../../town/directory/directory.service.js';
import { idKey } from '../../town/drains/node-ids.js';
import { feedsOutfall } from '../../town/drains/upstream.js';
import { boxAround, boxOf, toPosition } from '../../town/places/geometry.js';
import { WITHIN_FEET } from '../../town/places/nearby.js';
import { forEachPaced } from '../../town/places/pace.js';
import { Catchments, type Pipes } from './catchments.service.js';
import { Investigation } from './investigation/investigation.entity.js';
import { narrow } from './investigation/narrow.js';
import { judgeScreening, listUnsettled, type Verdict } from './outfall-status.js';
import { type ListedOutfall, OutfallStatuses } from './outfall-statuses.service.js';
import type { TownOutfall } from './register/outfall.entity.js';
import { Screening, ScreeningPhoto } from './screenings/screening.entity.js';

const MOST_SPILLS = 50;

export type OutfallView = Awaited<ReturnType<OutfallViews['of']>>;

/** What the checks since the last investigation ended leave in doubt. */
function traceSource({ history, town }: ListedOutfall, { reaches, placed }: Pipes) {
  const keys = new Map(placed.map(({ key }) => [idKey(key), key]));
  const seen = new Map<string, Verdict>();
  for (const { manhole, sample } of listUnsettled(history)) {
    const key = manhole && keys.get(idKey(manhole));
    const verdict = judgeScreening(sample, town.program);
    // Sewage comes and goes, so a later look that finds none does not clear a manhole.
    if (key && seen.get(key) !== 'sewage') seen.set(key, verdict);
  }
  return { ...narrow(reaches, placed, seen), seen };
}

@Injectable()
export class OutfallViews {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly outfallStatuses: OutfallStatuses,
    private readonly catchments: Catchments,
  ) {}

  async withCatchment({ town, outfall }: TownOutfall) {
    const listed = await this.outfallStatuses.of(town, outfall);
    const catchment = await this.catchments.of(town, outfall);
    return { ...listed, catchment, trace: catchment && traceSource(listed, catchment) };
  }

  async of(place: TownOutfall) {
    const { manager } = this.database;
    const view = await this.withCatchment(place);
    const practice = await this.directory.inPractice();
    const own = { where: { outfallId: view.outfall.id, practice }, withDeleted: true };
    const screenings = await manager.find(Screening, {
      ...own,
      order: { at: 'DESC', enteredAt: 'DESC' },
    });
    const investigations = await manager.find(Investigation, { ...own, order: { at: 'DESC' } });
    const hasStruck = [...screenings, ...investigations].some(({ struckAt }) => struckAt);
    return {
      ...view,
      screenings,
      investigations,
      photos: await manager.findBy(ScreeningPhoto, {
        screeningId: In(screenings.map((it) => it.id)),
      }),
      strikes: await loadStrikes(manager, hasStruck ? [`town:${view.town.id}`] : []),
      spills: await this.findSpills(view, view.catchment, practice),
    };
  }

  /** The latest of those that its screenings opened, and those that the map traces to it. */
  private async findSpills(
    { town, history }: ListedOutfall,
    pipes: Pipes | null,
    practice: boolean,
  ) {
    const { manager } = this.database;
    const references = new Set(history.screenings.flatMap(({ spill }) => spill ?? []));
    if (pipes && pipes.basins.length > 0) {
      const { south, north, west, east } = boxOf(pipes.basins.map(toPosition));
      const low = boxAround({ latitude: south, longitude: west }, WITHIN_FEET['catch-basin']);
      const high = boxAround({ latitude: north, longitude: east }, WITHIN_FEET['catch-basin']);
      const near = {
        town: town.id,
        linkedTo: IsNull(),
        latitude: Between(low.south, high.north),
        longitude: Between(low.west, high.east),
      };
      const candidates = await manager.find(Spill, {
        select: { reference: true, latitude: true, longitude: true },
        where: [
          { ...near, practice },
          { ...near, imported: true },
        ],
      });
      // One that was found at another outfall comes out there, whatever basin is by.
      const found = await manager.findBy(Screening, {
        spill: In(candidates.map((it) => it.reference)),
      });
      const foundAtOutfalls = new Set(found.map(({ spill }) => spill));
      await forEachPaced(candidates, ({ reference, latitude, longitude }) => {
        if (latitude === null || longitude === null || foundAtOutfalls.has(reference)) return;
        if (feedsOutfall(pipes.map.network, { latitude, longitude }, pipes.outfall))
          references.add(reference);
      });
    }
    const [latest, count] = await manager.findAndCount(Spill, {
      where: { reference: In([...references]) },
      order: { receivedAt: 'DESC' },
      take: MOST_SPILLS,
    });
    return { latest, count };
  }
}
