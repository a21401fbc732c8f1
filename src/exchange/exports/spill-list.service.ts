import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { readIncidents } from '../../alerts/incident-rows.js';
import { summarizeProgress } from '../../alerts/progress.js';
import { Cases } from '../../cases/cases.service.js';
import { loadDuties } from '../../cases/duties/duty.entity.js';
import type { Staff } from '../../platform/auth/staff.js';
import { Clock } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { mapped, pagesOf } from '../../platform/database/pages.js';
import { statusJson } from '../../spills/api/spill-json.js';
import { Report } from '../../spills/reports/report.entity.js';
import {
  type ListedSpill,
  type SpillQuery,
  SpillSearch,
} from '../../spills/search/search.service.js';
import { Spill } from '../../spills/spill.entity.js';
import { Rulebook } from '../../town/rulebook/rulebook.js';
import { ImportedSpill, type Written } from '../imports/import.entity.js';
import { PAGE } from './define-list.js';
import type { List } from './formats.js';
import { loadCasework } from './spill-casework.js';
import { flattenSpill, SPILL_COLUMNS } from './spill-columns.js';

type Exported = Awaited<ReturnType<SpillList['complete']>>[number];

@Injectable()
export class SpillList {
  constructor(
    private readonly database: Database,
    private readonly search: SpillSearch,
    private readonly cases: Cases,
    private readonly rulebook: Rulebook,
    private readonly clock: Clock,
  ) {}

  of(query: SpillQuery, staff: Staff): List<Exported> {
    const now = this.clock.now();
    const found = pagesOf<ListedSpill>(async (last) => {
      const after = last?.reference;
      const page = await this.search.page(Object.assign({}, query, { after }), staff, PAGE);
      // The search finds nothing after a spill that is gone, which must not pass for the end.
      if (
        after &&
        !page[0] &&
        !(await this.database.manager.existsBy(Spill, { reference: after }))
      ) {
        throw new Error(`${after} was disposed of during the export. Export again.`);
      }
      return page;
    });
    const pages = mapped(found, (spills) => this.complete(spills, now));
    return { name: 'spills', columns: SPILL_COLUMNS, pages, flat: flattenSpill };
  }

  /** A few queries for the whole page. */
  async complete(spills: ListedSpill[], now: Date) {
    const { manager } = this.database;
    const references = spills.map(({ reference }) => reference);
    await this.cases.refresh(...references);
    const caseId = In(references);
    const incidents = await readIncidents(manager, this.rulebook, references);
    const duties = await loadDuties(manager, ...references);
    const reports = await manager.find(Report, {
      where: { reference: caseId },
      select: { reference: true, channel: true, unusableTimes: true },
      order: { enteredAt: 'ASC', id: 'ASC' },
    });
    const origins = await manager.findBy(ImportedSpill, { reference: caseId });
    const caseworkOf = await loadCasework(manager, spills);
    return spills.map((spill) => {
      const { reference } = spill;
      const rows = incidents.get(reference);
      const town = this.rulebook.find(spill.town);
      const report = reports.find((it) => it.reference === reference);
      const written: Written = {
        ...report?.unusableTimes,
        ...origins.find((it) => it.reference === reference)?.written,
      };
      const dayOf = (at: Date | null) => (at && town?.calendar.dateOf(at)) ?? null;
      return {
        ...statusJson(
          {
            spill,
            incident: rows?.incident,
            departments: rows ? summarizeProgress(rows) : [],
            duties: duties.filter((it) => it.caseId === reference),
            now,
          },
          town,
        ),
        channel: report?.channel ?? null,
        facility: spill.facilityName,
        facilityKind: spill.facilityKind,
        assignee: spill.assignee,
        imported: spill.imported,
        outcome: spill.outcome,
        amountAsWritten: spill.amount,
        locationAsWritten: spill.location,
        coordinatesAsWritten: written.coordinates ?? null,
        occurredAtAsWritten: written.occurredAt ?? null,
        knownAtAsWritten: written.knownAt ?? null,
        receivedAtAsWritten: written.receivedAt ?? null,
        occurredOn: dayOf(spill.occurredAt),
        receivedOn: dayOf(spill.receivedAt),
        ...caseworkOf(spill),
      };
    });
  }
}
