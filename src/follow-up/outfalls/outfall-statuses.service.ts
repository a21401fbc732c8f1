import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { Clock } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { matcher } from '../../platform/text/search.js';
import { Directory } from '../../town/directory/directory.service.js';
import { traceSpot } from '../../town/drains/drains-to.js';
import { TownMaps } from '../../town/maps/town-maps.job.js';
import { spotOf } from '../../town/places/distance.js';
import type { Spot } from '../../town/places/geometry.js';
import { forEachPaced } from '../../town/places/pace.js';
import type { Town } from '../../town/rulebook/town.js';
import { Investigation } from './investigation/investigation.entity.js';
import {
  byDueDate,
  type History,
  isDue,
  type OutfallStatus,
  workOutStatus,
} from './outfall-status.js';
import { OutfallRegister } from './register/outfall-register.job.js';
import { Outfall } from './register/outfall.entity.js';
import { loadRemovals } from './removals.js';
import { Screening } from './screenings/screening.entity.js';

export interface ListedOutfall extends OutfallStatus {
  town: Town;
  outfall: Outfall;
  history: History;
}

export const SHOWN = ['all', 'due', 'investigate'] as const;

export interface OutfallFilter {
  /** By id, street or water. */
  words?: string;
  show?: (typeof SHOWN)[number];
}

const byName = new Intl.Collator('en-US', { numeric: true });
const keyOfSpot = ({ latitude, longitude }: Spot) => `${latitude},${longitude}`;

/** Each outfall with its history, when it is due and where its catchment stands. */
@Injectable()
export class OutfallStatuses {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly register: OutfallRegister,
    private readonly maps: TownMaps,
    private readonly clock: Clock,
  ) {}

  /** With every layer that has been imported so far. */
  async search(towns: Town[], filter: OutfallFilter = {}): Promise<ListedOutfall[]> {
    await this.maps.run();
    return this.searchNow(towns, filter);
  }

  /** Never waits for a layer to be read. */
  async searchNow(towns: Town[], { words = '', show }: OutfallFilter): Promise<ListedOutfall[]> {
    await this.register.run();
    const matches = matcher(words);
    const listed = [];
    for (const town of towns) listed.push(await this.load(town));
    return listed
      .flat()
      .filter(({ outfall: { name, street, waterBody } }) => matches(name, street, waterBody))
      .filter((it) => show !== 'due' || isDue(it))
      .filter(
        ({ status }) => show !== 'investigate' || /^(to-investigate|investigating)$/.test(status),
      )
      .sort(
        (a, b) =>
          byDueDate(a, b) ||
          byName.compare(a.outfall.name ?? '', b.outfall.name ?? '') ||
          byName.compare(a.outfall.waterBody ?? '', b.outfall.waterBody ?? ''),
      );
  }

  async of(town: Town, outfall: Outfall): Promise<ListedOutfall> {
    const histories = await this.loadHistories(town, [outfall], outfall.id);
    return this.list(town, outfall, histories.get(outfall.id));
  }

  /** One that has left the map is listed for as long as anything is known of it. */
  private async load(town: Town): Promise<ListedOutfall[]> {
    const outfalls = await this.database.manager.findBy(Outfall, { town: town.id });
    if (outfalls.length === 0) return [];
    const histories = await this.loadHistories(town, outfalls);
    const listed: ListedOutfall[] = [];
    await forEachPaced(outfalls, (outfall) => {
      const history = histories.get(outfall.id);
      const isKnown = history ?? outfall.rank ?? outfall.imported.screenedOn;
      if (outfall.onMap || (isKnown && !outfall.demo))
        listed.push(this.list(town, outfall, history));
    });
    return listed;
  }

  private list(town: Town, outfall: Outfall, history = noHistory()): ListedOutfall {
    return { town, outfall, history, ...workOutStatus(outfall, history, town, this.clock.now()) };
  }

  private async loadHistories(town: Town, outfalls: Outfall[], outfallId?: string) {
    const { manager } = this.database;
    const practice = await this.directory.inPractice();
    const histories = new Map<string, History>();
    const of = (id: string) => histories.get(id) ?? histories.set(id, noHistory()).get(id);
    const where = { town: town.id, practice, ...(outfallId && { outfallId }) };
    const screenings = await manager.find(Screening, {
      select: { id: true, outfallId: true, at: true, manhole: true, sample: true, spill: true },
      where,
      order: { at: 'ASC', enteredAt: 'ASC' },
    });
    for (const it of screenings) of(it.outfallId)?.screenings.push(it);
    for (const it of await manager.findBy(Investigation, where))
      of(it.outfallId)?.investigations.push(it);

    const opened = await manager.find(Screening, {
      select: { id: true, outfallId: true, spill: true },
      where: { town: town.id, practice, spill: Not(IsNull()) },
    });
    const foundAt = new Map(opened.map(({ spill, outfallId: id }) => [spill, id]));
    const bySpot = new Map(
      outfalls.filter(({ onMap }) => onMap).map((it) => [keyOfSpot(it), it.id]),
    );
    const network = this.maps.current(town.id)?.network;
    await forEachPaced(await loadRemovals(manager, town.id, practice), (removal) => {
      const ids = removal.spills.flatMap((spill) => foundAt.get(spill) ?? []);
      const start = spotOf(removal);
      // One that was reported in the street is confirmed where its pipes come out.
      if (ids.length === 0 && network && start) {
        const ends = traceSpot(network, start).flatMap((it) => it.outfalls);
        ids.push(...ends.flatMap(({ spot }) => (spot && bySpot.get(keyOfSpot(spot))) ?? []));
      }
      for (const id of new Set(ids)) of(id)?.removals.push(removal);
    });
    return histories;
  }
}

const noHistory = (): History => ({ screenings: [], removals: [], investigations: [] });
