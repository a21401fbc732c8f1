import { Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { dangersIn, tellsOfHarm } from '../../../alerts/content/dangers.js';
import { UnavailableError } from '../../../platform/errors/domain-error.js';
import { MESSAGES } from '../../../platform/errors/messages.js';
import { OnEvent } from '../../../platform/events/events.service.js';
import { FormValues } from '../../../platform/web/forms/form-state.js';
import { readInput } from '../../../platform/web/input.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { NewReport } from '../../../spills/reports/reports.service.js';
import { pickDetails } from '../../../spills/spill-details.js';
import { SpillStatus } from '../../../spills/spills.service.js';
import { HeldReportDue } from '../../outage/held-report.js';
import { HeldReports } from '../../outage/held-reports.job.js';
import { HeldStatus } from '../../outage/held-status.js';
import { LaterAnswers, LaterInput } from './later-answers.service.js';

/** Far more receipts than are ever open at once. */
const MOST_KEPT = 2000;

interface HeldAnswer {
  reportId: string;
  values: FormValues;
}

/** Pages an injury or a fire that is added to an open receipt while the database is down. */
@Injectable()
export class HeldAnswers {
  /** By token, the one that was shown longest ago first. */
  private readonly shown = new Map<
    string,
    Pick<SpillStatus, 'report' | 'spill' | 'town' | 'incident'>
  >();

  constructor(
    private readonly held: HeldReports,
    private readonly laterAnswers: LaterAnswers,
  ) {}

  remember({ report, spill, town, incident }: SpillStatus): void {
    this.shown.delete(report.receiptToken);
    this.shown.set(report.receiptToken, { report, spill, town, incident });
    for (const token of this.shown.keys()) {
      if (this.shown.size <= MOST_KEPT) break;
      this.shown.delete(token);
    }
  }

  /** Anything less grave can wait for the database, and is not worth paging every department again. */
  async hold(token: string, values: FormValues): Promise<HeldStatus> {
    const earlier = this.held.find<HeldAnswer>('receipt', token);
    const known = this.shown.get(token);
    const { injuries, note, phone } = readInput(LaterInput, values);
    if (!known || !(injuries === true || tellsOfHarm(note ?? ''))) {
      throw new UnavailableError(MESSAGES.changesNotTaken);
    }
    const { report, spill, town, incident } = known;
    const said: NewReport = {
      ...pickDetails(spill),
      ...{ channel: report.channel, role: report.role, language: report.language },
      injuries: injuries ?? dangersIn(note ?? '').injuries ?? spill.injuries,
      description: [spill.description, note].filter(Boolean).join('\n') || null,
      reporterPhone: phone ?? report.reporterPhone,
      receivedAt: spill.receivedAt,
    };
    const extra: HeldAnswer = {
      reportId: report.id,
      values: { ...earlier?.extra.values, ...withoutBlanks(values) },
    };
    if (earlier && isDeepStrictEqual(earlier.extra, extra)) return this.held.statusOf(earlier);
    if (earlier) return this.held.add(earlier, { said, extra }, { news: note ?? null });
    const same = { reference: spill.reference, revision: incident?.revision };
    return this.held.hold({
      door: 'receipt',
      key: token,
      town,
      said,
      extra,
      source: token,
      ...same,
    });
  }

  @OnEvent(HeldReportDue)
  async fileHeld(due: HeldReportDue<HeldAnswer>): Promise<void> {
    const { transaction, held } = due;
    if (held.door !== 'receipt') return;
    const report = await transaction.manager.findOneByOrFail(Report, { id: held.extra.reportId });
    await this.laterAnswers.addIn(transaction, report, held.extra.values);
    due.report = report;
  }
}

const withoutBlanks = (values: FormValues) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== ''));
