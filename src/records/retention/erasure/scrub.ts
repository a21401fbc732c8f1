import type { EntityManager } from 'typeorm';
import type { CaseTable } from '../case-tables.js';
import type { Details } from './details.js';

/** Takes a person out of the rows that `key` picks. Returns whether they were in any. */
export async function scrub(manager: EntityManager, from: CaseTable, key: string, person: Details) {
  const { table, rows, words, details = [] } = from;
  const columns = [...words, ...details];
  if (columns.length === 0) return false;
  const found = await manager.query<Record<string, unknown>[]>(
    `SELECT ctid::text, ${columns.join(', ')} FROM ${table} WHERE ${rows} FOR UPDATE`,
    [key],
  );
  const changed = found.filter((row) => columns.some((column) => person.areIn(row[column])));
  for (const row of changed) {
    const quoting = columns.filter((column) => person.areIn(row[column]));
    const values = quoting.map((column) => {
      const rest = details.includes(column) ? null : person.takenFrom(row[column]);
      return rest && typeof rest === 'object' ? JSON.stringify(rest) : rest;
    });
    const settings = quoting.map((column, index) => `${column} = $${index + 2}`).join(', ');
    await manager.query(`UPDATE ${table} SET ${settings} WHERE ctid = $1::tid`, [
      row.ctid,
      ...values,
    ]);
  }
  return changed.length > 0;
}

/** What the town holds outside any case. With no case to go by, only an address is surely theirs. */
export async function scrubTown(
  manager: EntityManager,
  town: string,
  { addresses, search }: Details,
) {
  if (!search) return;
  const tables: CaseTable[] = [
    {
      table: 'hotline_calls',
      rows: 'town = $1 AND reference IS NULL',
      words: ['answers'],
      details: ['caller'],
    },
    { table: 'planned_discharges', rows: 'town = $1', words: ['who', 'location', 'details'] },
  ];
  for (const table of tables) await scrub(manager, table, town, addresses);
  const whole = String.raw`^(\+\d{1,3})?(${search})$`;
  await manager.query('DELETE FROM text_threads WHERE town = $1 AND sender ~* $2', [town, whole]);
  await manager.query('DELETE FROM flagged_addresses WHERE address ~* $1', [whole]);
}

/** Its version moves on, so that a form that was already open cannot put the details back unasked. */
export async function scrubParty(manager: EntityManager, id: string, person: Details) {
  const table = {
    table: 'parties',
    rows: 'id = $1',
    words: ['name', 'address'],
    details: ['contact_name', 'phone', 'email'],
  };
  if (await scrub(manager, table, id, person)) {
    await manager.query('UPDATE parties SET version = version + 1 WHERE id = $1', [id]);
  }
}
