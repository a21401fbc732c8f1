import { setTimeout as pause } from 'node:timers/promises';
import type { Pool, PoolClient } from 'pg';

/** Just past the server's own time-outs, whose errors say more. */
const SILENCE_SECONDS = 35;

/**
 * Drops a connection that is held but finishes no statement: a server cut off by the network, a
 * runaway query on the embedded database, or a transaction that waits for ever. `pg`'s own
 * query_timeout would hand such a connection to the next caller, mid-transaction.
 */
export function dropSilentConnections(pool: Pool): void {
  const stopWatching = new WeakMap<PoolClient, () => void>();
  pool.on('acquire', (client) => {
    const timer = setTimeout(() => {
      const reason = `A database connection finished nothing in ${SILENCE_SECONDS} seconds.`;
      client.connection.stream.destroy(new Error(reason));
    }, SILENCE_SECONDS * 1000);
    const restart = () => timer.refresh();
    client.on('drain', restart);
    stopWatching.set(client, () => {
      client.off('drain', restart);
      clearTimeout(timer);
    });
  });
  pool.on('release', (_error, client) => stopWatching.get(client)?.());
}

/**
 * For an instant after the pool hands a connection over, nobody listens for its errors, and one
 * would crash the process. Its holder still learns of it, from the next query.
 */
export function surviveHandOverErrors(pool: Pool): void {
  const ignore = () => undefined;
  pool.on('acquire', (client) => client.off('error', ignore).on('error', ignore));
}

/** TypeORM's own close takes connections back mid-transaction, and strands those who queue. */
export async function untilIdle(pool: Pool): Promise<void> {
  do await pause(5);
  while (pool.waitingCount > 0 || pool.idleCount < pool.totalCount);
}
