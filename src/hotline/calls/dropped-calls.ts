import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { IsNull, LessThanOrEqual } from 'typeorm';
import { Chore } from '../../clock/chore.js';
import { Clock, later, MINUTE, SECOND } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Log } from '../../log/log.js';
import { CallReports } from './call-reports.js';
import { HotlineCall } from './hotline-call.entity.js';

const QUIET_BEFORE_ALERTING = 25 * SECOND;

/** Longer than a question and Twilio's minute of listening to its answer. */
const QUIET_BEFORE_ENDING = 2 * MINUTE;

/** A hang-up may reach us as nothing at all. This makes its report anyway. */
@Injectable()
export class DroppedCalls extends Chore {
  constructor(
    private readonly database: Database,
    private readonly calls: CallReports,
    private readonly clock: Clock,
    protected readonly log: Log,
  ) {
    super();
  }

  @Interval(2000)
  poll(): Promise<void> {
    return this.run();
  }

  protected async work(): Promise<void> {
    const now = this.clock.now();
    const quiet = await this.database.manager.findBy(HotlineCall, {
      endedAt: IsNull(),
      lastHeardAt: LessThanOrEqual(later(now, -QUIET_BEFORE_ALERTING)),
    });
    await this.each(quiet, async ({ sid, lastHeardAt, reference }) => {
      if (later(lastHeardAt, QUIET_BEFORE_ENDING) <= now) await this.calls.end(sid);
      else if (!reference) await this.calls.fileSoFar(sid);
    });
  }
}
