import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import { Clock } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { Classifier } from '../../../spills/classifier.service.js';
import type { Town } from '../../../town/rulebook/town.js';
import { LogImported } from '../import.events.js';
import { Outcome } from './outcome.js';
import { type Choices, type Plan, planFor, rowsOf } from './plan.js';
import { type PastSpill, readRow } from './read-row.js';
import { type Origin, storeHistory } from './store.js';
import { Tally } from './tally.js';

/** The embedded database runs one transaction at a time, and a live report waits behind a batch. */
const BATCH_ROWS = 50;
/** Classifying holds the thread, so other work gets a turn this often. */
const ROWS_A_TURN = 10;

interface Run extends Origin {
  dryRun?: boolean;
  /** Filled in as the import goes, for whoever is watching. */
  outcome?: Outcome;
}

@Injectable()
export class SpillLogs implements OnModuleDestroy {
  private stopping = false;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly classifier: Classifier,
    private readonly clock: Clock,
  ) {}

  onModuleDestroy(): void {
    this.stopping = true;
  }

  plan(path: string, choices: Choices): Promise<Plan> {
    return planFor(path, choices, this.clock.now().getUTCFullYear());
  }

  preview(plan: Plan, town: Town) {
    return plan.sample.map((row) => readRow(row, plan, town, this.clock.now()));
  }

  async import(plan: Plan, run: Run): Promise<Outcome> {
    const { town, log, by, outcome = new Outcome() } = run;
    const now = this.clock.now();
    const tally = new Tally(town.id, now);
    const batch: PastSpill[] = [];
    for await (const row of rowsOf(plan)) {
      if (this.stopping)
        throw new Error('The service stopped. Import the file again for the rest.');
      const read = readRow(row, plan, town, now);
      if ('reason' in read) outcome.rejected.push(read);
      else if (batch.push(read) === BATCH_ROWS)
        await this.take(batch.splice(0), run, tally, outcome);
      if (row.row % ROWS_A_TURN === 0) await setImmediate();
    }
    if (batch.length > 0) await this.take(batch, run, tally, outcome);
    await tally.forget(this.database.manager);

    const { rows, imported } = outcome;
    if (imported > 0 && !run.dryRun) {
      await this.ledger.withTown(town.id, (file) => {
        file.record(LogImported, { rows, imported }, { log, by });
        return Promise.resolve();
      });
    }
    return outcome;
  }

  private async take(batch: PastSpill[], run: Run, tally: Tally, outcome: Outcome): Promise<void> {
    const assessed = [];
    for (const spill of batch) {
      const assessment = this.classifier.assess(run.town, spill.details);
      if (assessed.push({ ...spill, assessment }) % ROWS_A_TURN === 0) await setImmediate();
    }
    const fresh = await this.store(assessed, run, tally);
    outcome.imported += fresh.size;
    for (const { row, warnings } of batch) {
      if (!fresh.has(row)) outcome.repeated.add(row);
      else for (const warning of warnings) outcome.warn(row, warning);
    }
  }

  /** Returns the rows that were new. */
  private store(batch: Parameters<typeof storeHistory>[2], run: Run, tally: Tally) {
    return this.ledger.transaction(async (transaction) => {
      const { manager } = transaction;
      const fresh = await tally.newAmong(manager, batch);
      if (fresh.length > 0 && !run.dryRun) {
        await storeHistory(transaction, run, fresh);
        await tally.keep(manager, fresh);
      }
      return new Set(fresh.map(({ row }) => row));
    });
  }
}
