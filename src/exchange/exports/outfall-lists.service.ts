import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import {
  type ListedOutfall,
  type OutfallFilter,
  OutfallStatuses,
} from '../../follow-up/outfalls/outfall-statuses.service.js';
import { toOutfallJson } from '../../follow-up/outfalls/outfalls.controller.js';
import { nameOutfall, Outfall } from '../../follow-up/outfalls/register/outfall.entity.js';
import { Screening } from '../../follow-up/outfalls/screenings/screening.entity.js';
import { inTowns, type Staff } from '../../platform/auth/staff.js';
import { Database } from '../../platform/database/database.js';
import { mapped, pagesOf } from '../../platform/database/pages.js';
import { MEASURE_IDS } from '../../spills/entries/readings.js';
import { SIGHTS } from '../../spills/entries/sample.js';
import { Directory } from '../../town/directory/directory.service.js';
import { defineList, readRows } from './define-list.js';
import type { List } from './formats.js';

const SCREENING_COLUMNS = [
  'id town outfall manhole at flowing wetWeather rainInches',
  ...Object.keys(SIGHTS),
  ...MEASURE_IDS,
  'bacteriaHigh sewageSeen likelySewage undecided notes latitude longitude spill enteredAt enteredBy struckAt',
].join(' ');

@Injectable()
export class OutfallLists {
  constructor(
    private readonly database: Database,
    private readonly directory: Directory,
    private readonly outfallStatuses: OutfallStatuses,
  ) {}

  outfalls(staff: Staff, filter: OutfallFilter): List {
    const found = pagesOf<ListedOutfall>(async (last) =>
      last ? [] : this.outfallStatuses.search(this.directory.listTowns(staff), filter),
    );
    return defineList(
      'outfalls',
      'town id waterBody street latitude longitude onMap rank rankReason lastScreenedOn due dueOn dueFor catchment',
      mapped(found, (page) => page.map(toOutfallJson)),
    );
  }

  async screenings(staff: Staff): Promise<List> {
    const { manager } = this.database;
    const select = manager
      .createQueryBuilder(Screening, 'item')
      .withDeleted()
      .where({ ...inTowns(staff), practice: await this.directory.inPractice() });
    const rows = mapped(readRows(select, 'id'), async (page) => {
      const outfalls = await manager.findBy(Outfall, { id: In(page.map((it) => it.outfallId)) });
      const names = new Map(outfalls.map((it) => [it.id, nameOutfall(it)]));
      return page.map((it) =>
        Object.assign(it, it.sample, {
          outfall: names.get(it.outfallId),
          undecided: it.sample.undecided?.join(' '),
        }),
      );
    });
    return defineList('screenings', SCREENING_COLUMNS, rows);
  }
}
