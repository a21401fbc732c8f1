import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { LessThanOrEqual } from 'typeorm';
import { Chore } from '../clock/chore.js';
import { Clock } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { Log } from '../log/log.js';
import { Alert } from './alert.entity.js';
import { Escalation } from './escalation.js';

@Injectable()
export class LadderTimers extends Chore {
  constructor(
    private readonly database: Database,
    private readonly escalation: Escalation,
    private readonly clock: Clock,
    protected readonly log: Log,
  ) {
    super();
  }

  @Interval(250)
  poll(): Promise<void> {
    return this.run();
  }

  protected async work(): Promise<void> {
    const due = await this.database.manager.find(Alert, {
      select: { id: true, caseId: true },
      where: { nextStepAt: LessThanOrEqual(this.clock.now()) },
      order: { urgent: 'DESC', nextStepAt: 'ASC' },
    });
    await this.each(due, ({ id, caseId }) => this.escalation.waited(id, caseId));
  }
}
