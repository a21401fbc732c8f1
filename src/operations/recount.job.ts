import { Injectable } from '@nestjs/common';
import { EnforcementCases } from '../follow-up/enforcement/enforcement-cases.service.js';
import { Permits } from '../follow-up/permits/permits.service.js';
import { Clock, DAY, later } from '../platform/clock/clock.js';
import { Database } from '../platform/database/database.js';
import { BackgroundJob } from '../platform/jobs/background-job.js';
import { kindOf } from '../platform/ledger/case-kind.js';

/** A right that nobody uses is never met, so one that lapsed long ago is left alone. */
const RUNNING = `
  SELECT DISTINCT case_id AS id FROM duties
  WHERE met_at IS NULL AND withdrawn_at IS NULL AND case_id ~ '^[EP]-'
    AND (rule ->> 'kind' = 'deadline' OR rule ->> 'kind' = 'right' AND due_at > $1)`;

/**
 * A closure added to a town's file moves the clocks of enforcement cases and permits, so each start
 * counts them again. `SpillDuties` does the same for spills.
 */
@Injectable()
export class Recount extends BackgroundJob {
  readonly intervalMs = 2000;
  /** One that fails stays here, and is tried again. */
  private left: Set<string> | undefined;

  constructor(
    private readonly database: Database,
    private readonly cases: EnforcementCases,
    private readonly permits: Permits,
    private readonly clock: Clock,
  ) {
    super();
  }

  protected async work(): Promise<void> {
    const left = (this.left ??= await this.casesWithClocks());
    await this.each([...left], async (id) => {
      await (kindOf(id) === 'permit' ? this.permits : this.cases).recount(id);
      left.delete(id);
    });
  }

  private async casesWithClocks(): Promise<Set<string>> {
    const since = later(this.clock.now(), -365 * DAY);
    const cases = await this.database.manager.query<{ id: string }[]>(RUNNING, [since]);
    return new Set(cases.map(({ id }) => id));
  }
}
