import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Alerts } from '../alerts/alerts.js';
import { Clock } from '../clock/clock.js';
import { Directory } from '../directory/directory.js';
import { Drains } from '../directory/drains/drains.js';
import type { CaseFile } from '../ledger/case-file.js';
import type { LedgerTransaction } from '../ledger/ledger.js';
import type { Town } from '../rulebook/town.js';
import { unguessable } from '../text/secrets.js';
import { Refusal } from '../web/refusal.js';
import { type Account, accountOf } from './account.js';
import { Classifier } from './classifier.js';
import { mayStartClocks } from './facts.js';
import { noticeOf } from './notice-of.js';
import { Report } from './report.entity.js';
import { Spill, UNWORKED } from './spill.entity.js';
import type { Standing } from './spills.js';

export type NewReport = Partial<Account> &
  Pick<Report, 'channel' | 'role'> &
  Partial<
    Pick<Report, 'reporterName' | 'reporterPhone' | 'reporterEmail' | 'language' | 'wantsOutcome'>
  > &
  Partial<Pick<Report, 'receivedAt' | 'enteredBy' | 'retryKey'>> & {
    /** The reporter was cut off or misheard, so harmless words cannot be relied on. */
    incomplete?: boolean;
  };

export interface Taken {
  report: Report;
  /** Where it is known without reading anything back. */
  standing?: Standing;
}

@Injectable()
export class Reports {
  constructor(
    private readonly directory: Directory,
    private readonly classifier: Classifier,
    private readonly alerts: Alerts,
    private readonly clock: Clock,
    private readonly drains: Drains,
  ) {}

  /** The report, its spill, its evidence, its alerts and their first deliveries: all or none. */
  async take(transaction: LedgerTransaction, town: Town, said: NewReport): Promise<Taken> {
    const { manager } = transaction;
    const roster = await this.directory.rosterOf(town.id, manager);
    if (!roster && !(await this.directory.inPractice(manager))) {
      throw Refusal.ofField('town', `${town.name} does not take reports here. Call 911.`);
    }

    // All digits, so that it can be read over a radio or keyed on a phone.
    const year = town.calendar.dateOf(this.clock.now()).slice(0, 4);
    const file = transaction.open(`${year}-${await transaction.nextNumber()}`, town.id);
    const report = reportOf(file, said);
    const assessment = this.classifier.assess(town, report, said.incomplete);
    const spill: Spill = {
      ...accountOf(report),
      ...assessment,
      ...UNWORKED,
      reference: file.id,
      town: town.id,
      practice: roster === null,
      receivedAt: report.receivedAt,
      // Duties are worked out after the commit, so that no fault in them can hold up an alert.
      dutiesStale: mayStartClocks(town, report),
    };
    file.newRows.add(Spill, [spill]).add(Report, [report]);
    recordReport(file, report, spill.practice);
    const { decidingWords, ...decision } = assessment;
    file.record('spill.classified', decision, { decidingWords });

    const nearby = await this.drains.near(manager, spill);
    const departments = await this.alerts.raise(file, noticeOf(spill, report, nearby), roster);
    if (spill.dutiesStale) return { report };
    return { report, standing: { spill, report, town, departments, duties: [], now: file.now } };
  }
}

export function reportOf(file: CaseFile, said: NewReport): Report {
  return {
    ...accountOf(said),
    id: randomUUID(),
    town: file.town,
    reference: file.id,
    receiptToken: unguessable(),
    retryKey: said.retryKey ?? null,
    channel: said.channel,
    role: said.role,
    reporterName: said.reporterName ?? null,
    reporterPhone: said.reporterPhone ?? null,
    reporterEmail: said.reporterEmail ?? null,
    partyId: null,
    language: said.language ?? 'en',
    wantsOutcome: said.wantsOutcome ?? false,
    receivedAt: said.receivedAt ?? file.now,
    enteredAt: file.now,
    enteredBy: said.enteredBy ?? null,
  };
}

export function recordReport(file: CaseFile, report: Report, practice: boolean): void {
  const { id, channel, role, receivedAt } = report;
  const { reporterName, reporterPhone, reporterEmail, enteredBy } = report;
  file.record(
    'report.received',
    { report: id, town: file.town, channel, role, receivedAt, practice },
    { ...accountOf(report), reporterName, reporterPhone, reporterEmail, enteredBy },
  );
}
