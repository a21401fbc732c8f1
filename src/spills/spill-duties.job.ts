import { Injectable } from '@nestjs/common';
import { DepartmentAnswered } from '../alerts/answers/acknowledgements.service.js';
import { Duties } from '../cases/duties/duties.service.js';
import { Database } from '../platform/database/database.js';
import { OnEvent } from '../platform/events/events.service.js';
import { BackgroundJob } from '../platform/jobs/background-job.js';
import { Ledger } from '../platform/ledger/ledger.service.js';
import { loadFacts } from './facts.js';
import { Spill } from './spill.entity.js';

/** Keeps each spill's duties in step with its facts, outside the transaction that changed them. */
@Injectable()
export class SpillDuties extends BackgroundJob {
  readonly intervalMs = 2000;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly duties: Duties,
  ) {
    super();
  }

  @OnEvent(DepartmentAnswered)
  async markStale({ file }: DepartmentAnswered): Promise<void> {
    await file.manager.update(Spill, file.id, { dutiesStale: true });
  }

  /** A closure date added to a town's file moves the deadlines that have not been met. */
  async recountOpenDeadlines(): Promise<void> {
    await this.database.manager.query(
      `UPDATE spills SET duties_stale = true WHERE reference IN (
         SELECT case_id FROM duties
         WHERE met_at IS NULL AND withdrawn_at IS NULL AND rule ->> 'kind' = 'deadline')`,
    );
  }

  /** Returns whether the duties are now current. If not, the sweep tries again. */
  async workOut(reference: string): Promise<boolean> {
    try {
      await this.ledger.withCase(reference, async (file) => {
        const { manager } = file;
        const spill = await manager.findOne(Spill, {
          where: { reference, dutiesStale: true },
          // A linked report's case can mark this one stale without holding its file.
          lock: { mode: 'for_no_key_update' },
        });
        if (!spill) return;
        const factSets = spill.imported ? [] : [{ facts: await loadFacts(manager, spill) }];
        await this.duties.workOut(file, factSets, spill.practice);
        await manager.update(Spill, reference, { dutiesStale: false });
      });
      return true;
    } catch (error) {
      this.log.error('Could not work out the duties', error, { spill: reference });
      return false;
    }
  }

  protected async work(): Promise<void> {
    const stale = await this.database.manager.find(Spill, {
      select: { reference: true },
      where: { dutiesStale: true },
    });
    await this.each(stale, ({ reference }) => this.workOut(reference));
  }
}
