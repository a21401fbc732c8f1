import { AsyncLocalStorage } from 'node:async_hooks';
import type { Pool, QueryResult } from 'pg';
import type {
  EntityManager,
  EntitySubscriberInterface,
  QueryRunner,
  ReplicationMode,
} from 'typeorm';
import { DataSource, type Driver } from 'typeorm';
import { dropSilentConnections, surviveHandOverErrors, untilIdle } from './pool.js';
import { writeWatcher } from './write-watch.js';

// One for the process: each instance in use adds a cost to every promise.
const transactions = new AsyncLocalStorage<{ openOn?: DataSource }>();

/** After a caught error, PostgreSQL answers COMMIT by rolling back, and calls that success. */
const noSilentRollback: EntitySubscriberInterface = {
  afterQuery({ query, rawResults }) {
    if (query === 'COMMIT' && (rawResults as QueryResult | undefined)?.command === 'ROLLBACK') {
      throw new Error('The transaction was rolled back, because one of its statements failed.');
    }
  },
};

/** TypeORM's data source, with its ways of hanging or losing work turned into errors. */
export class GuardedSource extends DataSource {
  /** Until then nothing may query it, since its tables may be an older release's. */
  isOpen = false;
  private closing = false;

  private get pool(): Pool {
    return (this.driver as Driver & { master: Pool }).master;
  }

  async beforeOpening(work: (manager: EntityManager) => Promise<void>): Promise<void> {
    const runner = super.createQueryRunner();
    await runner.manager.transaction(work).finally(() => runner.release());
  }

  /** Called after the migrations, which have no time limit. */
  open(): void {
    this.isOpen = true;
    this.subscribers.push(noSilentRollback, writeWatcher);
    dropSilentConnections(this.pool);
    surviveHandOverErrors(this.pool);
  }

  guardedTransaction<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return this.transaction(async (manager) => {
      const transaction: { openOn?: DataSource } = { openOn: this };
      try {
        return await transactions.run(transaction, work, manager);
      } finally {
        // Timers and callbacks that the work left behind keep its context, and may query.
        transaction.openOn = undefined;
      }
    });
  }

  /** Everything that takes a connection from the pool passes through here. */
  override createQueryRunner(mode?: ReplicationMode): QueryRunner {
    if (transactions.getStore()?.openOn === this) {
      throw new Error(
        "Inside a transaction, use that transaction's manager: " +
          'a second connection could wait for ever on the first.',
      );
    }
    if (this.closing) throw new Error('The database is closed.');
    if (!this.isOpen) throw new Error('The database has not been reached yet.');
    return super.createQueryRunner(mode);
  }

  override async destroy(): Promise<void> {
    this.closing = true;
    await untilIdle(this.pool);
    await super.destroy();
  }
}
