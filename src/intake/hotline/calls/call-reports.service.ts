import { Injectable } from '@nestjs/common';
import { Clock } from '../../../platform/clock/clock.js';
import { DatabaseWatch } from '../../../platform/database/database-watch.job.js';
import { Database } from '../../../platform/database/database.js';
import { OnEvent } from '../../../platform/events/events.service.js';
import { type LedgerTransaction } from '../../../platform/ledger/ledger.service.js';
import { Additions } from '../../../spills/reports/additions.service.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { NewReport, Reports } from '../../../spills/reports/reports.service.js';
import { Spills } from '../../../spills/spills.service.js';
import { placeIn } from '../../../town/places/descriptions/place-in.js';
import { hasName } from '../../../town/places/descriptions/same-place.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import type { Town } from '../../../town/rulebook/town.js';
import { HeldReportDue } from '../../outage/held-report.js';
import { CallRecorded } from '../hotline.events.js';
import { ReportLimits } from '../report-limits.service.js';
import { reportFrom, tellingOf, wholeReportFrom } from './answers.js';
import { CallChange, CallStore } from './call-store.service.js';
import { HeldCalls } from './held-calls.service.js';
import { HotlineCall } from './hotline-call.entity.js';
import { type Answer, isAboutTime, type Question } from './questions.js';
import { ReceiptTexts } from './receipt-texts.service.js';
import { isYesOrNo } from './yes-or-no.js';

/** Makes a call's report as soon as there is one to make, and adds to it as the caller goes on. */
@Injectable()
export class CallReports {
  constructor(
    private readonly database: Database,
    private readonly watch: DatabaseWatch,
    private readonly store: CallStore,
    private readonly held: HeldCalls,
    private readonly rulebook: Rulebook,
    private readonly reports: Reports,
    private readonly additions: Additions,
    private readonly receipts: ReceiptTexts,
    private readonly spills: Spills,
    private readonly limits: ReportLimits,
    private readonly clock: Clock,
  ) {}

  /** Returns false if this caller has no room left for an urgent report. */
  async begin(sid: string, town: Town, caller: string | null): Promise<boolean> {
    await this.store.begin(sid, town, caller);
    return this.watch.orElse(
      () => this.limits.hasRoomForUrgentCall(this.database.manager, caller),
      () => true,
    );
  }

  async speakSpanish(sid: string): Promise<void> {
    await this.store.change(sid, (call) => {
      Object.assign(call, { language: 'es', answers: {}, lastHeardAt: this.clock.now() });
    });
  }

  /** Words that are still being spoken. They count only if the whole answer never comes. */
  async overhear(sid: string, question: Question, speech: string): Promise<void> {
    await this.store.change(sid, async (call, transaction, before) => {
      const saved = call.answers[question];
      if (saved && (!saved.partial || (saved.speech ?? '').length > speech.length)) return;
      call.answers[question] = { speech, unclear: true, partial: true };
      call.lastHeardAt = this.clock.now();
      if (call.endedAt) await this.file(call, transaction, before);
    });
  }

  /** Saves an answer, or with null that none came. */
  async note(sid: string, question: Question, answer: Answer | null) {
    let isPastLimit = false as boolean;
    const call = await this.store.change(sid, async (call, transaction, before) => {
      call.lastHeardAt = this.clock.now();
      // A key that settles an unclear answer keeps the words before it.
      const mayBeSettled = isYesOrNo(question) || isAboutTime(question);
      const earlier = mayBeSettled ? call.answers[question]?.speech : undefined;
      if (answer) call.answers[question] = { ...answer, speech: answer.speech ?? earlier };
      const hasPlace = !answer?.unclear && hasName(placeIn(answer?.speech ?? '') ?? '');
      if (question === 'what' && !call.endedAt && !hasPlace) return;
      isPastLimit = !(await this.file(call, transaction, before));
      // A call that has ended with no report is listed for staff to call back.
      if (isPastLimit) call.endedAt ??= call.lastHeardAt;
    });
    const { what, where } = call.answers;
    // The first answers went to another instance, or came before a restart, and are out of reach.
    const isPastThem = question !== 'what' && question !== 'where';
    const isLost = this.held.find(sid)?.isAhead === true && isPastThem && !what && !where;
    return { call, isPastLimit, isLost };
  }

  /** What the caller has said so far does not wait for the staffed line to answer. */
  async putThrough(sid: string): Promise<void> {
    await this.store.change(sid, async (call, transaction, before) => {
      call.lastHeardAt = this.clock.now();
      await this.file(call, transaction, before);
    });
  }

  /** The staffed line did not answer. A call that had ended with no report starts again. */
  resume(sid: string): Promise<HotlineCall> {
    return this.store.change(sid, (call) => {
      call.lastHeardAt = this.clock.now();
      if (!call.reference) call.endedAt = null;
    });
  }

  /** A person on the staffed line has pressed the key. The caller may yet be gone before they are joined. */
  async accepted(sid: string, dial: string): Promise<void> {
    await this.store.change(sid, (call) => {
      call.acceptedDial = dial;
    });
  }

  /** The caller was joined to `dial`. If a person had accepted it, they do not wait to be called back. */
  async reachedPerson(sid: string, dial: string): Promise<boolean> {
    const { acceptedDial } = await this.store.change(sid, (call) => {
      if (call.acceptedDial === dial) call.calledBackAt ??= this.clock.now();
    });
    return acceptedDial === dial;
  }

  /** For a caller who has gone quiet. They may still be there, so the call stays open. */
  async fileSoFar(sid: string): Promise<void> {
    await this.store.change(sid, async (call, transaction, before) => {
      await this.file(call, transaction, before);
    });
  }

  /** Returns what the caller should hear, or null if they made no report. */
  async end(sid: string) {
    let texted = false;
    const { reportId: id, reference } = await this.store.change(
      sid,
      async (call, transaction, before) => {
        // Only once: the caller's texts may since have added to the report, and must not be undone.
        if (!call.endedAt) {
          call.endedAt = this.clock.now();
          await this.file(call, transaction, before);
        }
        if (transaction) texted = await this.textReceipt(call, transaction);
      },
    );
    if (!reference) return null;
    const held = this.held.statusOf(sid);
    const confirmBy =
      held || !id
        ? undefined
        : await this.watch.orElse(
            () => this.findDeadline(id),
            () => undefined,
          );
    return { reference, confirmBy, texted, held };
  }

  async recorded(sid: string, recordingUrl: string): Promise<void> {
    await this.store.change(sid, async (call, transaction) => {
      if (transaction && call.reference && !call.recordingUrl) {
        (await transaction.lock(call.reference)).record(CallRecorded, {}, { recordingUrl });
      }
      call.recordingUrl = recordingUrl;
    });
  }

  @OnEvent(HeldReportDue)
  async fileHeld(due: HeldReportDue<HotlineCall>): Promise<void> {
    const { transaction, town, held, said } = due;
    if (held.door !== 'call') return;
    const file: CallChange = async (call, _, before) => {
      call.endedAt ??= held.extra.endedAt;
      if (call.reportId) await this.file(call, transaction, before);
      else await this.take(call, transaction, { ...said, ...wholeReportFrom(call, town.calendar) });
      if (call.endedAt) await this.textReceipt(call, transaction);
    };
    const call = await this.store.changeIn(transaction, held.key, file, held.extra);
    due.report = { id: call.reportId ?? '', reference: call.reference ?? '' };
  }

  private async textReceipt(call: HotlineCall, { lock }: LedgerTransaction): Promise<boolean> {
    return call.reference !== null && this.receipts.send(await lock(call.reference), call);
  }

  private async findDeadline(id: string): Promise<string | undefined> {
    const report = await this.database.manager.findOneByOrFail(Report, { id });
    const { duties } = await this.spills.loadStatus(report);
    return duties.find(({ rule }) => rule.metBy === 'confirmation.received')?.dueDate;
  }

  /** Returns false if there is a report to make, and the caller's limit has no room for it. */
  private async file(
    call: HotlineCall,
    transaction: LedgerTransaction | null,
    before: HotlineCall,
  ) {
    if (!transaction) return this.held.hold(call, before);
    const town = this.rulebook.get(call.town);
    if (call.reportId && call.reference) {
      const report = { id: call.reportId, reference: call.reference };
      await this.additions.add(
        transaction,
        report,
        reportFrom(call, town.calendar),
        tellingOf(call, before, town.calendar),
      );
      return true;
    }
    const said = wholeReportFrom(call, town.calendar);
    if (!said) return true;
    const urgent = this.limits.isUrgent(town, said);
    if (!(await this.limits.allowCall(transaction.manager, call.caller, urgent))) return false;
    await this.take(call, transaction, said);
    return true;
  }

  private async take(call: HotlineCall, transaction: LedgerTransaction, said: NewReport) {
    const report = await this.reports.takeOne(transaction, this.rulebook.get(call.town), said);
    Object.assign(call, { reportId: report.id, reference: report.reference });
  }
}
