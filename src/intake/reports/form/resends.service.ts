import { Injectable } from '@nestjs/common';
import { type EntityManager, MoreThan } from 'typeorm';
import { Clock, DAY, later } from '../../../platform/clock/clock.js';
import { takeAdvisoryLock } from '../../../platform/database/advisory-lock.js';
import { Ledger, type LedgerTransaction } from '../../../platform/ledger/ledger.service.js';
import { Additions } from '../../../spills/reports/additions.service.js';
import { pickAnswers } from '../../../spills/reports/answers.js';
import { Report } from '../../../spills/reports/report.entity.js';
import type { NewReport, Submission } from '../../../spills/reports/reports.service.js';
import { pickDetails } from '../../../spills/spill-details.js';
import { Spill } from '../../../spills/spill.entity.js';
import { pickDigests } from '../digests.js';
import { mayClaim } from '../may-claim.js';
import { replaceUnusable } from '../typed-times.js';
import { findNews, isElsewhere, isSameReport, PLACE } from './same-report.js';

/** Longer than assets/draft.js keeps a report that it could not confirm. */
const KEY_LASTS = 7 * DAY;

/** A form that is sent again, perhaps with other answers, is one report that gains the changes. */
@Injectable()
export class Resends {
  constructor(
    private readonly ledger: Ledger,
    private readonly additions: Additions,
    private readonly clock: Clock,
  ) {}

  /** The report that this form has already made. Other sends of the form wait for the commit. */
  async findEarlier(manager: EntityManager, { town, said }: Submission): Promise<Report | null> {
    const { formKey } = said;
    if (!formKey) return null;
    await takeAdvisoryLock(manager, formKey);
    // A held report is judged as it would have been when it came.
    const now = said.enteredAt ?? this.clock.now();
    const reports = await manager.find(Report, {
      where: { formKey, town: town.id, enteredAt: MoreThan(later(now, -KEY_LASTS)) },
      order: { enteredAt: 'DESC', reference: 'DESC' },
    });
    for (const report of reports) {
      const spill = await manager.findOneByOrFail(Spill, { reference: report.reference });
      const isOver = (spill.stoodDownAt ?? spill.closedAt) !== null;
      if (isSameReport(said, report, isOver, now)) return report;
    }
    return null;
  }

  /** In a transaction of its own, so that a case which is busy holds up nobody else's report. */
  merge(report: Report, said: NewReport): Promise<Report> {
    return this.ledger.transaction(async (transaction) => {
      await this.amend(transaction, report, said);
      return transaction.manager.findOneByOrFail(Report, { id: report.id });
    });
  }

  async amend(transaction: LedgerTransaction, { id, reference }: Report, said: NewReport) {
    const { manager } = await transaction.lock(reference);
    const report = await manager.findOneByOrFail(Report, { id });
    const { formAttempt = null, formDigests } = said;
    const names = findNews(said, report);
    if (!names) return;

    const whole = {
      ...pickDetails(said),
      channel: said.channel,
      receivedAt: said.receivedAt ?? report.enteredAt,
      role: (await mayClaim(manager, report)) ? said.role : report.role,
      reporterName: said.reporterName ?? null,
      reporterPhone: said.reporterPhone ?? null,
      reporterEmail: said.reporterEmail ?? null,
      wantsOutcome: said.wantsOutcome ?? false,
      mayText: said.mayText ?? false,
    };
    const answers = { ...pickAnswers(whole, names), readFromWords: whole.readFromWords };
    const hasMoved = names.some((name) => PLACE.includes(name));
    await this.additions.amend(transaction, report, answers, {
      elsewhere: hasMoved && isElsewhere(said, report),
      enteredBy: said.enteredBy,
    });
    await manager.update(Report, id, {
      formAttempt: formAttempt ?? report.formAttempt,
      formDigests: { ...report.formDigests, ...pickDigests(formDigests, names) },
      unusableTimes: replaceUnusable(report.unusableTimes, names, said.unusableTimes),
    });
  }
}
