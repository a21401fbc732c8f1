import { Injectable } from '@nestjs/common';
import { Updates } from '../../alerts/updates.js';
import { Clock } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Ledger, type LedgerTransaction } from '../../ledger/ledger.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import type { Town } from '../../rulebook/town.js';
import { Additions } from '../../spills/additions.js';
import { PUBLIC_REPORTS } from '../../spills/report-limit.js';
import { Report } from '../../spills/report.entity.js';
import { Reports } from '../../spills/reports.js';
import { Spills } from '../../spills/spills.js';
import { RateLimits } from '../../web/rate-limits.js';
import { type Answer, type Question, reportFrom } from './answers.js';
import { HotlineCall } from './hotline-call.entity.js';
import { ReceiptTexts } from './receipt-texts.js';

type Change = (call: HotlineCall, transaction: LedgerTransaction) => Promise<void> | void;

/** Makes a call's report as soon as there is one to make, and adds to it as the caller goes on. */
@Injectable()
export class CallReports {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly rulebook: Rulebook,
    private readonly limits: RateLimits,
    private readonly reports: Reports,
    private readonly additions: Additions,
    private readonly updates: Updates,
    private readonly receipts: ReceiptTexts,
    private readonly spills: Spills,
    private readonly clock: Clock,
  ) {}

  /** Returns false if this caller has rung too often. */
  begin(sid: string, town: Town, caller: string | null): Promise<boolean> {
    return this.database.transaction(async (manager) => {
      if (await manager.existsBy(HotlineCall, { sid })) return true;
      if (!(await this.limits.allow(manager, PUBLIC_REPORTS, caller ?? town.id))) return false;
      const now = this.clock.now();
      const call = { sid, town: town.id, caller, answers: {}, startedAt: now, lastHeardAt: now };
      const insert = manager.createQueryBuilder().insert().into(HotlineCall);
      await insert
        .values({ ...call, language: 'en' })
        .orIgnore()
        .execute();
      return true;
    });
  }

  find(sid: string): Promise<HotlineCall> {
    return this.database.manager.findOneByOrFail(HotlineCall, { sid });
  }

  async speakSpanish(sid: string): Promise<void> {
    await this.change(sid, (call) => {
      Object.assign(call, { language: 'es', answers: {}, lastHeardAt: this.clock.now() });
    });
  }

  /** Words that are still being spoken. They count only if the whole answer never comes. */
  async overhear(sid: string, question: Question, speech: string): Promise<void> {
    await this.change(sid, async (call, transaction) => {
      const saved = call.answers[question];
      if (saved && (!saved.partial || (saved.speech ?? '').length > speech.length)) return;
      call.answers[question] = { speech, unclear: true, partial: true };
      call.lastHeardAt = this.clock.now();
      if (call.endedAt) await this.file(call, transaction);
    });
  }

  /** Saves an answer, or with null that none came. */
  note(sid: string, question: Question, answer: Answer | null): Promise<HotlineCall> {
    return this.change(sid, async (call, transaction) => {
      call.lastHeardAt = this.clock.now();
      if (answer) call.answers[question] = answer;
      if (question !== 'what' || call.endedAt) await this.file(call, transaction);
    });
  }

  /** For a caller who has gone quiet. They may still be there, so the call stays open. */
  async fileSoFar(sid: string): Promise<void> {
    await this.change(sid, (call, transaction) => this.file(call, transaction));
  }

  /** Returns what the caller should hear, or null if they made no report. */
  async end(sid: string) {
    let texted = false;
    const { reportId: id } = await this.change(sid, async (call, transaction) => {
      call.endedAt ??= this.clock.now();
      await this.file(call, transaction);
      if (call.reference)
        texted = await this.receipts.send(await transaction.lock(call.reference), call);
    });
    if (!id) return null;
    const report = await this.database.manager.findOneByOrFail(Report, { id });
    const { duties } = await this.spills.standing(report);
    const confirmation = duties.find(({ rule }) => rule.metBy === 'confirmation.received');
    return { reference: report.reference, confirmBy: confirmation?.dueDate, texted };
  }

  async recorded(sid: string, recordingUrl: string): Promise<void> {
    await this.change(sid, async (call, { lock }) => {
      if (call.reference && !call.recordingUrl) {
        (await lock(call.reference)).record('call.recorded', {}, { recordingUrl });
      }
      call.recordingUrl = recordingUrl;
    });
  }

  private change(sid: string, change: Change): Promise<HotlineCall> {
    return this.ledger.transaction(async (transaction) => {
      const lock = { mode: 'pessimistic_write' } as const;
      const call = await transaction.manager.findOneOrFail(HotlineCall, { where: { sid }, lock });
      await change(call, transaction);
      await transaction.manager.update(HotlineCall, sid, call);
      return call;
    });
  }

  private async file(call: HotlineCall, transaction: LedgerTransaction): Promise<void> {
    const said = reportFrom(call.answers, call.caller);
    if (!call.reportId || !call.reference) {
      const { what, where } = call.answers;
      if (!what && !where) return;
      const report = await this.reports.take(transaction, this.rulebook.get(call.town), {
        role: 'witness',
        ...said,
        channel: 'phone',
        receivedAt: call.startedAt,
        incomplete: !what || !where?.speech || [what, where].some(({ unclear }) => unclear),
      });
      Object.assign(call, { reportId: report.id, reference: report.reference });
      return;
    }

    const file = await transaction.lock(call.reference);
    const added = await this.additions.add(file, call.reportId, said);
    if (added) call.untoldSince = added.paged ? null : (call.untoldSince ?? added.before);
    // The rest waits for the end of the call, so that one call is not six messages.
    const before = call.untoldSince;
    const cannotWait = (said.injuries && !before?.injuries) || said.location !== before?.location;
    if (before && (call.endedAt || cannotWait)) {
      await this.updates.tell(file, before, 'More from the caller.');
      call.untoldSince = null;
    }
  }
}
