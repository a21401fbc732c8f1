import { Injectable } from '@nestjs/common';
import { Clock, DAY, HOUR, later } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { BackgroundJob } from '../../platform/jobs/background-job.js';

const DAYS_KEPT = 90;

const FORGET = `
  DELETE FROM received_mail
  WHERE case_id IS NULL AND NOT waiting AND coalesce(decided_at, arrived_at) < $1`;

/** What belongs to no case is no record of Spillway's. The mailbox keeps its own copy. */
@Injectable()
export class OldMail extends BackgroundJob {
  readonly intervalMs = HOUR;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {
    super();
  }

  protected async work(): Promise<void> {
    await this.database.manager.query(FORGET, [later(this.clock.now(), -DAYS_KEPT * DAY)]);
  }
}
