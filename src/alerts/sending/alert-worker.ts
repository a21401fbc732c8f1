import { Injectable } from '@nestjs/common';
import { Clock, CLOCK_SKEW, later } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { SendPool } from '../../platform/outbox/send-pool.service.js';
import { SendWorker } from '../../platform/outbox/send-worker.js';
import { Incidents } from '../incidents.service.js';

const AT_ONCE = 50;

// A timer that was set after `$2`, which is in the future, is from before the clock was set back.
const DUE = `
  SELECT case_id AS "caseId" FROM (
    SELECT case_id FROM alerts WHERE next_step_at <= $1
    UNION SELECT case_id FROM alerts WHERE next_step_at IS NOT NULL AND timer_set_at > $2
    UNION SELECT case_id FROM recipients WHERE due_at IS NOT NULL AND scheduled_at > $2
    UNION SELECT case_id FROM recipients
      WHERE due_at <= $1 AND channel IN ('email', 'webhook') AND channel || ' ' || address <> ALL ($3)
  ) due
  WHERE case_id <> ALL ($4)
  ORDER BY (SELECT severity FROM incidents WHERE case_id = due.case_id) DESC, case_id
  LIMIT ${AT_ONCE}`;

/** Runs the timers: a call list's next step, and the e-mails and webhooks that had to wait. */
@Injectable()
export class AlertWorker extends SendWorker {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly incidents: Incidents,
    private readonly clock: Clock,
    protected readonly pool: SendPool,
  ) {
    super();
  }

  protected async work(): Promise<void> {
    // Each case has one turn in a run, so that one which is locked or broken cannot hide the rest.
    const seen: string[] = [];
    for (let due = await this.findDue(seen); due.length > 0; due = await this.findDue(seen)) {
      await this.advance(due).catch(() => this.each(due, (caseId) => this.advance([caseId])));
      if (due.length < AT_ONCE) return;
      seen.push(...due);
    }
  }

  private async findDue(except: string[]): Promise<string[]> {
    const now = this.clock.now();
    const values = [now, later(now, CLOCK_SKEW), this.pool.full, except];
    const rows = await this.database.manager.query<{ caseId: string }[]>(DUE, values);
    return rows.map(({ caseId }) => caseId);
  }

  /** Whoever holds a case that is passed over is changing it, or the next run will. */
  private advance(caseIds: string[]): Promise<void> {
    return this.ledger.transaction(async ({ lockFree }) => {
      await this.incidents.changeAll(await lockFree(caseIds), () => undefined);
    });
  }
}
