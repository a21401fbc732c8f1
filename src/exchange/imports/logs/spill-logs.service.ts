import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { FileSpace } from '../../../platform/attachments/file-space.service.js';
import { Clock } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { isolated, isolatedStream } from '../../../platform/files/isolated.js';
import { UnreadableFile } from '../../../platform/files/unreadable-file.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { LONGEST_ROW, measureRow } from '../../../platform/spreadsheets/row.js';
import { Classifier } from '../../../spills/reports/classifier.service.js';
import type { Town } from '../../../town/rulebook/town.js';
import { Import } from '../import.entity.js';
import { LogImported } from '../import.events.js';
import { linkHistory } from './link-history.js';
import { Outcome } from './outcome.js';
import type { PastSpill } from './past-spill.js';
import type { Choices, Plan, planFor, rowsOf } from './plan.js';
import { readRow } from './read-row.js';
import { describeMatch, matchById } from './same-id.js';
import { type Origin, storeHistory } from './store.js';
import { lockImports, Tally } from './tally.js';

/** The embedded database runs one transaction at a time, and a live report waits behind a batch. */
const BATCH_ROWS = 50;
/** A log that has more than this wrong with it is being misread, and its reasons would fill memory. */
const MOST_REJECTED = 100_000;

const PLANNER = 'exchange/imports/logs/plan.js';
const makePlan = isolated<typeof planFor>(PLANNER, 'planFor');
const readRows = isolatedStream<typeof rowsOf>(PLANNER, 'rowsOf');
const oneAtATime = pLimit(1);

interface Run extends Origin {
  dryRun?: boolean;
  /** Filled in as the import goes, for whoever is watching. */
  outcome?: Outcome;
}

type Running = Run & { importId: string; now: Date; tally: Tally };

@Injectable()
export class SpillLogs implements OnModuleDestroy {
  private stopping = false;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly classifier: Classifier,
    private readonly space: FileSpace,
    private readonly clock: Clock,
  ) {}

  onModuleDestroy(): void {
    this.stopping = true;
  }

  async plan(path: string, choices: Choices): Promise<Plan> {
    return await oneAtATime(() => makePlan(path, choices, this.clock.now().getUTCFullYear()));
  }

  preview(plan: Plan, town: Town) {
    return plan.sample.map((row) => readRow(row, plan, town, this.clock.now()));
  }

  async import(plan: Plan, request: Run): Promise<Outcome> {
    const { town, log, by, outcome = new Outcome() } = request;
    const now = this.clock.now();
    const tally = new Tally(town.id, now);
    const run = { ...request, importId: randomUUID(), now, tally };
    const batch: PastSpill[] = [];
    let text = 0;
    for await (const row of readRows(plan)) {
      if (this.stopping)
        throw new UnreadableFile('The service stopped. Import the file again for the rest.');
      const read = readRow(row, plan, town, now);
      if (!('reason' in read)) batch.push(read);
      else if (outcome.rejected.push(read) > MOST_REJECTED) {
        throw new UnreadableFile(
          `The import stopped after 100,000 rejected rows. Row ${read.row}: ${read.reason}`,
        );
      }
      text += measureRow(row.cells);
      if (batch.length === BATCH_ROWS || (batch.length > 0 && text > LONGEST_ROW / 10)) {
        await this.take(batch.splice(0), run, outcome);
        text = 0;
      }
      // Reading and classifying hold the thread, so reports get a turn after each row.
      await setImmediate();
    }
    if (batch.length > 0) await this.take(batch, run, outcome);
    await tally.forget(this.database.manager);

    const { rows, imported } = outcome;
    if (outcome.importId) {
      await linkHistory(this.ledger, run.importId);
      await this.ledger.withTown(town.id, async (file) => {
        await file.manager.update(Import, run.importId, { finished: true });
        file.record(LogImported, { rows, imported }, { log, by });
      });
    }
    return outcome;
  }

  private async take(batch: PastSpill[], run: Running, outcome: Outcome): Promise<void> {
    if (!run.dryRun && this.database.embedded && (await this.space.isLow())) {
      throw new UnreadableFile(
        'The disk is nearly full. Free some space, and import the file again for the rest.',
      );
    }
    const assessed = [];
    for (const spill of batch) {
      assessed.push({ ...spill, assessment: this.classifier.assess(run.town, spill.details) });
      await setImmediate();
    }
    const { fresh, matches } = await this.store(assessed, run);
    outcome.imported += fresh.size;
    if (fresh.size > 0 && !run.dryRun) outcome.importId = run.importId;
    for (const spill of assessed) {
      const { row, warnings } = spill;
      const match = matches.get(spill);
      if (fresh.has(spill)) for (const warning of warnings) outcome.warn(row, warning);
      else if (match?.differences.length)
        outcome.changed.push({ row, reason: describeMatch(match) });
      else outcome.repeated.add(row);
    }
  }

  /** Returns the rows that were new, and those that were known only by their ids. */
  private store(batch: Parameters<typeof storeHistory>[2], run: Running) {
    return this.ledger.transaction(async (transaction) => {
      const { manager } = transaction;
      await lockImports(manager, run.town.id);
      const unseen = await run.tally.newAmong(manager, batch);
      const repeats = batch.filter((spill) => !unseen.includes(spill));
      const matches = await matchById(manager, run, repeats, unseen);
      for (const spill of repeats) matches.delete(spill);
      const fresh = unseen.filter((spill) => !matches.has(spill));
      if (fresh.length > 0 && !run.dryRun) {
        await storeHistory(transaction, run, fresh);
        await run.tally.keep(manager, fresh);
      }
      return { fresh: new Set(fresh), matches };
    });
  }
}
