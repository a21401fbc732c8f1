import type { EntityManager } from 'typeorm';

/** Transactions that ask for the same key take turns. The lock lasts until this one ends. */
export async function takeAdvisoryLock(manager: EntityManager, key: string): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [key]);
}
