import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { Chore } from '../clock/chore.js';
import { Clock, DAY, later } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { Proceedings } from '../enforcement/proceedings.js';
import { kindOf } from '../ledger/case-kind.js';
import { Log } from '../log/log.js';
import { Permits } from '../permits/permits.js';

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
export class Recount extends Chore {
  /** One that fails stays here, and is tried again. */
  private left: Set<string> | undefined;

  constructor(
    private readonly database: Database,
    private readonly proceedings: Proceedings,
    private readonly permits: Permits,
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
    const left = (this.left ??= await this.casesWithClocks());
    await this.each([...left], async (id) => {
      await (kindOf(id) === 'permit' ? this.permits : this.proceedings).recount(id);
      left.delete(id);
    });
  }

  private async casesWithClocks(): Promise<Set<string>> {
    const since = later(this.clock.now(), -365 * DAY);
    const cases = await this.database.manager.query<{ id: string }[]>(RUNNING, [since]);
    return new Set(cases.map(({ id }) => id));
  }
}
