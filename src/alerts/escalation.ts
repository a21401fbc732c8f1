import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { LessThanOrEqual } from 'typeorm';
import { Chore } from '../clock/chore.js';
import { Clock } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { Directory } from '../directory/directory.js';
import type { CaseFile } from '../ledger/case-file.js';
import { Ledger } from '../ledger/ledger.js';
import { Log } from '../log/log.js';
import { Delivery, laneOf, type Recipient } from '../outbox/delivery.entity.js';
import { Outbox } from '../outbox/outbox.js';
import { isInDoubt } from '../outbox/outcome.js';
import { Outcomes } from '../outbox/outcomes.js';
import { Alert } from './alert.entity.js';
import { rungsOf } from './ladder.js';
import { OperatorAlarm } from './operator-alarm.js';
import { ladderOf, Pager } from './pager.js';

type Cause = 'waited' | 'failed';

/** Takes an unanswered alert up its department's ladder, and never lets it end quietly. */
@Injectable()
export class Escalation implements OnModuleDestroy {
  private readonly timers = new Chore(
    () => this.runDueTimers(),
    (error) => this.log.error('Could not read the escalation timers', error),
  );

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly pager: Pager,
    private readonly outbox: Outbox,
    private readonly alarm: OperatorAlarm,
    private readonly clock: Clock,
    private readonly log: Log,
    outcomes: Outcomes,
  ) {
    outcomes.onTrouble(async (file, delivery, fault) => {
      if (!delivery.alertId) return;
      const alert = await file.manager.findOneByOrFail(Alert, { id: delivery.alertId });
      if (fault) await this.alarm.sendingFails(file, alert, delivery);
      if (alert.nextStepAt) await this.escalate(file, alert, 'failed');
    });
  }

  @Interval(250)
  poll(): Promise<void> {
    return this.timers.run();
  }

  onModuleDestroy(): Promise<void> {
    return this.timers.stop();
  }

  private async runDueTimers(): Promise<void> {
    const due = await this.database.manager.find(Alert, {
      select: { id: true, caseId: true },
      where: { nextStepAt: LessThanOrEqual(this.clock.now()) },
      order: { urgent: 'DESC', nextStepAt: 'ASC' },
    });
    for (const { id, caseId } of due) {
      const escalation = this.ledger.withCase(caseId, async (file) => {
        // Another instance, or an acknowledgement, may have come first.
        const where = { id, nextStepAt: LessThanOrEqual(file.now) };
        const alert = await file.manager.findOneBy(Alert, where);
        if (alert) await this.escalate(file, alert, 'waited');
      });
      await escalation.catch((error: unknown) => {
        this.log.error('Could not escalate an alert', error, { alert: id });
      });
    }
  }

  private async escalate(file: CaseFile, alert: Alert, cause: Cause): Promise<void> {
    const latest = await latestByLane(file, alert);
    const inDoubt = new Set([...latest.values()].filter(isInDoubt).map(laneOf));
    const roster = await this.directory.rosterOf(alert.town, file.manager);
    const rungs = rungsOf(ladderOf(alert, roster), alert.urgent, inDoubt);

    const holds = (to: Recipient) => latest.has(laneOf(to)) && !inDoubt.has(laneOf(to));
    const current = rungs.find(({ step }) => step === alert.step);
    if (cause === 'failed' && current?.recipients.some(holds)) return;

    const next = rungs.find(({ step }) => step > alert.step);
    if (!next && alert.practice) {
      await file.manager.update(Alert, alert.id, { nextStepAt: null });
      return;
    }
    if (!next && !alert.ranOutAt) {
      alert.ranOutAt = file.now;
      file.record('alert.ladder-ran-out', { alert: alert.id, agency: alert.agency });
      await this.alarm.ladderRanOut(file, alert);
    }

    // A last step that has just failed waits its turn, or it would be tried without a pause.
    const rung = next ?? rungs.at(-1);
    const untried = rung?.recipients.some((to) => !latest.has(laneOf(to)));
    if (cause === 'waited' || next || untried) {
      const letters = this.pager.page(file, alert, rung);
      const notStillTrying = letters.filter(
        ({ to }) => latest.get(laneOf(to))?.status !== 'pending',
      );
      await this.outbox.post(file, notStillTrying);
    }
    const { step, nextStepAt, ranOutAt } = alert;
    await file.manager.update(Alert, alert.id, { step, nextStepAt, ranOutAt });
  }
}

async function latestByLane(file: CaseFile, alert: Alert): Promise<Map<string, Delivery>> {
  const deliveries = await file.manager
    .createQueryBuilder(Delivery, 'delivery')
    .distinctOn(['delivery.channel', 'delivery.address'])
    .where({ alertId: alert.id })
    .orderBy({ 'delivery.channel': 'ASC', 'delivery.address': 'ASC', 'delivery.seq': 'DESC' })
    .getMany();
  return new Map(deliveries.map((delivery) => [laneOf(delivery), delivery]));
}
