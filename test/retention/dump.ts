import { expect } from '@jest/globals';
import { verifyDatabase } from '../../src/records/evidence/verify/database.js';

/** The names of the tables in which the pattern is found, in any column of any row. */
export async function tablesHolding(world, pattern) {
  const tables = await world.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  const found = [];
  for (const { tablename } of tables) {
    const rows = await world.sql(`SELECT whole::text AS text FROM ${tablename} whole`);
    if (rows.some(({ text }) => pattern.test(text))) found.push(tablename);
  }
  return found.sort();
}

export async function expectLedgerIntact(world) {
  expect(await verifyDatabase(world.platform.database.manager)).toContain('is intact');
}
