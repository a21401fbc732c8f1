import type { EntityManager } from 'typeorm';
import { listRetainedTables, RetainedTable } from '../../../platform/database/retention.js';
import type { Details } from '../../../platform/text/details.js';

/** Takes a person out of the `rows` that `key` picks. Returns whether they were in any. */
export async function scrub(
  manager: EntityManager,
  { table, words = [], details = [], source }: Omit<RetainedTable, 'columns'>,
  rows: string | undefined,
  key: string,
  person: Details,
  foundBy = person,
) {
  const columns = [...words, ...details];
  if (!rows || columns.length === 0) return false;
  const found = await manager.query<Record<string, unknown>[]>(
    `SELECT ctid::text, ${columns.join(', ')} FROM ${table} WHERE ${rows} FOR UPDATE`,
    [key],
  );
  const changed = found.filter((row) => columns.some((column) => foundBy.areIn(row[column])));
  for (const row of changed) {
    const quoting = columns.filter((column) => person.areIn(row[column]));
    const values = quoting.map((column) => {
      const rest = details.includes(column) ? null : person.takenFrom(row[column]);
      return rest && typeof rest === 'object' ? JSON.stringify(rest) : rest;
    });
    const settings = quoting
      .map((column, index) => `${column} = $${index + 2}`)
      .concat(source ? `${source} = NULL` : [])
      .join(', ');
    await manager.query(`UPDATE ${table} SET ${settings} WHERE ctid = $1::tid`, [
      row.ctid,
      ...values,
    ]);
  }
  return changed.length > 0;
}

/** What the town holds outside any case. With no case to go by, a name is theirs only beside their address. */
export async function scrubTown(manager: EntityManager, town: string, person: Details) {
  const { addresses, search } = person;
  if (!search) return;
  const whole = String.raw`^(\+\d{1,3})?(${search})$`;
  for (const retained of listRetainedTables(manager)) {
    await scrub(manager, retained, retained.townRows, town, person, addresses);
    const { table, columns, address } = retained;
    if (!address) continue;
    const owner = columns.includes('town') ? 'town' : '$1::text';
    await manager.query(`DELETE FROM ${table} WHERE ${owner} = $1 AND ${address} ~* $2`, [
      town,
      whole,
    ]);
  }
}

/** Its version moves on, so that a form that was already open cannot put the details back unasked. */
export async function scrubParty(manager: EntityManager, id: string, person: Details) {
  const table = {
    table: 'parties',
    words: ['name', 'address'],
    details: ['contact_name', 'phone', 'email'],
  };
  const site = { table: 'sites', words: ['contacts', 'shut_offs', 'materials'] };
  const decision = { table: 'noncompliance_decisions', words: ['reason', 'decided_by'] };
  for (const own of [site, decision]) await scrub(manager, own, 'party_id = $1', id, person);
  if (await scrub(manager, table, 'id = $1', id, person)) {
    await manager.query('UPDATE parties SET version = version + 1 WHERE id = $1', [id]);
  }
}
