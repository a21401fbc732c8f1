import { Injectable } from '@nestjs/common';
import { IsNull, LessThanOrEqual, Not } from 'typeorm';
import { Database } from '../database/database.js';
import { Directory } from '../directory/directory.js';
import { recipientsOf } from '../directory/recipients.js';
import type { CaseFile } from '../ledger/case-file.js';
import { Ledger } from '../ledger/ledger.js';
import { type Delivery, laneOf, type Recipient } from '../outbox/delivery.entity.js';
import { latestByLane } from '../outbox/latest.js';
import { Outbox } from '../outbox/outbox.js';
import { isInDoubt } from '../outbox/outcome.js';
import { Outcomes } from '../outbox/outcomes.js';
import { Alert } from './alert.entity.js';
import { repeatOf, type Rung } from './ladder.js';
import { inFormats } from './messages/formats.js';
import { OperatorAlarm } from './operator-alarm.js';
import { ladderOf, Pager } from './pager.js';

type Cause = 'waited' | 'failed' | 'passed';

/** Takes an unanswered alert up its department's ladder, and never lets it end quietly. */
@Injectable()
export class Escalation {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly pager: Pager,
    private readonly outbox: Outbox,
    private readonly alarm: OperatorAlarm,
    outcomes: Outcomes,
  ) {
    directory.onReplaced((town) => this.followNewContacts(town));
    outcomes.onTrouble(async (file, delivery, fault) => {
      if (!delivery.alertId) return;
      const alert = await file.manager.findOneByOrFail(Alert, { id: delivery.alertId });
      if (fault && !alert.drill) await this.alarm.sendingFails(file, alert, delivery);
      if (alert.nextStepAt) await this.escalate(file, alert, 'failed');
    });
  }

  /** A contact asks for the next step now. Returns false if there is nobody after them. */
  pass(delivery: Delivery): Promise<boolean> {
    return this.ledger.withCase(delivery.caseId, async (file) => {
      const alert = await file.manager.findOneByOrFail(Alert, { id: delivery.alertId ?? '' });
      // A second request, or a call that outlasted its step, finds the ladder already moved on.
      if (!alert.nextStepAt || alert.step !== delivery.step) return true;
      file.record('alert.passed', { alert: alert.id, delivery: delivery.id });
      await this.escalate(file, alert, 'passed');
      return alert.step !== delivery.step;
    });
  }

  waited(id: string, caseId: string): Promise<void> {
    return this.ledger.withCase(caseId, async (file) => {
      // Another instance, or an acknowledgement, may have come first.
      const alert = await file.manager.findOneBy(Alert, {
        id,
        nextStepAt: LessThanOrEqual(file.now),
      });
      if (alert) await this.escalate(file, alert, 'waited');
    });
  }

  /** Nothing more goes to a contact who was removed, and their replacement is told now. */
  private async followNewContacts(town: string): Promise<void> {
    const open = { town, practice: false, nextStepAt: Not(IsNull()) };
    for (const { id, caseId } of await this.database.manager.findBy(Alert, open)) {
      await this.ledger.withCase(caseId, async (file) => {
        const alert = await file.manager.findOneBy(Alert, { ...open, id });
        if (!alert) return;
        const { latest, rungs, ladder, uncovered } = await this.stateOf(file, alert);
        const listed = recipientsOf(ladder.flatMap(({ contacts }) => contacts)).map(laneOf);
        const removed = [...latest.values()].filter((sent) => !listed.includes(laneOf(sent)));
        await this.outbox.withdraw(file, removed);

        const rung = rungs.findLast(({ step }) => step <= alert.step) ?? rungs[0];
        const recipients = rung?.recipients.filter((to) => !latest.has(laneOf(to))) ?? [];
        if (rung && recipients.length > 0) await this.page(file, alert, { ...rung, recipients });
        if (uncovered) await this.alarm.nobodyOnCall(file, alert);
      });
    }
  }

  private async escalate(file: CaseFile, alert: Alert, cause: Cause): Promise<void> {
    const { latest, inDoubt, rungs, uncovered } = await this.stateOf(file, alert);
    if (uncovered) await this.alarm.nobodyOnCall(file, alert);
    const holds = (to: Recipient) => latest.has(laneOf(to)) && !inDoubt.has(laneOf(to));
    const current = rungs.find(({ step }) => step === alert.step);
    const isUntried = ({ recipients }: Rung) => recipients.some((to) => !latest.has(laneOf(to)));
    if (cause === 'failed' && current?.recipients.some(holds)) return;

    const next = rungs.find(({ step }) => step > alert.step) ?? rungs.findLast(isUntried);
    if (!next && alert.practice) {
      await file.manager.update(Alert, alert.id, { nextStepAt: null });
      return;
    }
    if (!next) await this.runOut(file, alert);

    // A last step that has just failed waits its turn, or it would be tried without a pause.
    if (!next && cause !== 'waited') return;
    const rung = next ?? repeatOf(rungs, inDoubt);
    const isIdle = (to: Recipient) => latest.get(laneOf(to))?.status !== 'pending';
    await this.page(file, alert, rung && { ...rung, recipients: rung.recipients.filter(isIdle) });
  }

  private async stateOf(file: CaseFile, alert: Alert) {
    const latest = await latestByLane(file.manager, alert.id);
    const inDoubt = new Set([...latest.values()].filter(isInDoubt).map(laneOf));
    const roster = await this.directory.rosterOf(alert.town, file.manager);
    const onCall = this.pager.rungsFor(file, alert, roster, inDoubt);
    return { latest, inDoubt, ladder: ladderOf(alert, roster), ...onCall };
  }

  private async runOut(file: CaseFile, alert: Alert): Promise<void> {
    if (!alert.ranOutAt) {
      await file.manager.update(Alert, alert.id, { ranOutAt: file.now });
      file.record('alert.ladder-ran-out', { alert: alert.id, agency: alert.agency });
    }
    await this.alarm.ladderRanOut(file, alert, alert.ranOutAt ?? file.now);
  }

  private async page(file: CaseFile, alert: Alert, rung: Rung | undefined): Promise<void> {
    await this.outbox.post(file, await inFormats(file, this.pager.page(file, alert, rung)));
    await file.manager.update(Alert, alert.id, { step: alert.step, nextStepAt: alert.nextStepAt });
  }
}
