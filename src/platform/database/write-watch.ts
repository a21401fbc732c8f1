import { AsyncLocalStorage } from 'node:async_hooks';
import type { EntityManager, EntitySubscriberInterface } from 'typeorm';

type Mark = (manager: EntityManager) => Promise<void>;

const WRITE = /(?<!FOR )\b(INSERT|UPDATE|DELETE)\b/;
const watches = new AsyncLocalStorage<{ mark?: Mark }>();

/**
 * Runs `work`, none of whose writes can be committed unless `mark` is too. It goes last in each
 * transaction that writes, and ahead of any write outside one. If it throws, so does the write.
 */
export function markingWrites<T>(mark: Mark, work: () => Promise<T>): Promise<T> {
  const watch: { mark?: Mark } = { mark };
  // Timers that the work left behind keep its context.
  return watches.run(watch, work).finally(() => delete watch.mark);
}

export const writeWatcher: EntitySubscriberInterface = {
  beforeQuery({ query, queryRunner }) {
    const mark = watches.getStore()?.mark;
    if (!mark) return;
    const isWrite = WRITE.test(query);
    if (isWrite) queryRunner.data.hasWritten = true;
    const isDue = queryRunner.isTransactionActive ? query === 'COMMIT' : isWrite;
    if (isDue && queryRunner.data.hasWritten) return watches.run({}, mark, queryRunner.manager);
  },
};
