import { Injectable } from '@nestjs/common';
import type { Incident } from '../alerts/incident.entity.js';
import { Incidents } from '../alerts/incidents.service.js';
import { type Progress, summarizeProgress } from '../alerts/progress.js';
import { Cases } from '../cases/cases.service.js';
import { type Duty, loadDuties } from '../cases/duties/duty.entity.js';
import type { Staff } from '../platform/auth/staff.js';
import { Clock } from '../platform/clock/clock.js';
import { Database } from '../platform/database/database.js';
import { selectRow } from '../platform/database/rows.js';
import { NotFoundError } from '../platform/errors/domain-error.js';
import { Rulebook } from '../town/rulebook/rulebook.js';
import type { Town } from '../town/rulebook/town.js';
import { loadParty } from './duties/duty-holders.js';
import { findGroup } from './linking/group.js';
import { findFirstReport, type Report } from './reports/report.entity.js';
import { SpillCases } from './spill-cases.service.js';
import { Spill } from './spill.entity.js';

/** Where a spill stands at one moment, as seen from one of its reports. */
export interface SpillStatus {
  spill: Spill;
  report: Report;
  town: Town;
  /** Absent for history that alerted nobody. */
  incident?: Pick<Incident, 'revision' | 'standDown' | 'dispatchNumber'> & {
    content?: Pick<Incident['content'], 'drainsTo'>;
  };
  departments: Progress[];
  duties: Duty[];
  /** They could not be worked out just now. */
  dutiesStale?: boolean;
  now: Date;
}

@Injectable()
export class Spills {
  constructor(
    private readonly database: Database,
    private readonly rulebook: Rulebook,
    private readonly incidents: Incidents,
    private readonly cases: Cases,
    private readonly spillCases: SpillCases,
    private readonly clock: Clock,
  ) {}

  async firstReport(reference: string, staff: Staff): Promise<Report> {
    await this.spillCases.find(reference, staff);
    return findFirstReport(this.database.manager, reference);
  }

  /** For staff, to whom a main spill shows the duties of all its reports. */
  async read(reference: string, staff: Staff): Promise<SpillStatus> {
    return this.loadStatus(await this.firstReport(reference, staff), { whole: true });
  }

  async loadStatus(report: Report, { whole = false } = {}): Promise<SpillStatus> {
    const { reference } = report;
    const spill = await selectRow(this.database.manager, Spill, 'reference = $1', [reference]);
    if (!spill) throw new NotFoundError('No spill has this reference.');
    const carriers = await this.findCarriers(spill, whole);
    const dutiesStale = !(await this.cases.refresh(...carriers));
    const rows = (await this.incidents.read([reference])).get(reference);
    return {
      spill,
      report,
      town: this.rulebook.get(spill.town),
      incident: rows?.incident,
      departments: rows ? summarizeProgress(rows) : [],
      duties: await this.findDuties(reference, carriers),
      dutiesStale,
      now: this.clock.now(),
    };
  }

  private async findCarriers(spill: Spill, whole: boolean): Promise<string[]> {
    const { manager } = this.database;
    const group = await findGroup(manager, spill.reference);
    if (group.length === 1 || (whole && !spill.linkedTo)) return group;
    const { holder } = await loadParty(manager, spill.reference);
    return [...new Set([spill.reference, holder.reference])];
  }

  /** A duty that passed to another report of the spill is shown once, as it stands there. */
  private async findDuties(reference: string, carriers: string[]): Promise<Duty[]> {
    const all = await loadDuties(this.database.manager, ...carriers);
    const passed = all.filter((it) => it.caseId !== reference && !it.withdrawnAt);
    return all.filter(
      ({ caseId, clock, withdrawnAt }) =>
        !withdrawnAt || (caseId === reference && !passed.some((it) => it.clock === clock)),
    );
  }
}
