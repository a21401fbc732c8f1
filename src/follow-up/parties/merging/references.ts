import type { EntityManager } from 'typeorm';

interface Reference {
  table: string;
  column: string;
  /** The column that names the row's case. */
  of: string;
  isList?: boolean;
}

/** Where a case points at a party. A test holds this, and `OWN_ROWS`, against the schema. */
export const CASE_REFERENCES: Reference[] = [
  { table: 'spills', column: 'party_id', of: 'reference' },
  { table: 'spills', column: 'facility_id', of: 'reference' },
  { table: 'reports', column: 'party_id', of: 'reference' },
  { table: 'record_standings', column: 'attested_for', of: 'reference' },
  { table: 'private_links', column: 'party_id', of: 'case_id' },
  { table: 'violations', column: 'violator_ids', of: 'reference', isList: true },
  { table: 'violations', column: 'owner_id', of: 'reference' },
  { table: 'instruments', column: 'recipient_ids', of: 'reference', isList: true },
  { table: 'enforcement_steps', column: 'party_id', of: 'reference' },
  { table: 'permits', column: 'applicant_id', of: 'reference' },
  { table: 'permit_steps', column: 'party_id', of: 'reference' },
];

/** Tables with a `party_id` and no case. Each has a rule of its own, since both may have a row. */
export const OWN_ROWS = ['sites', 'safety_sheets', 'firm_links', 'noncompliance_decisions'];

const naming = ({ column, isList }: Reference) => `$1 = ${isList ? `ANY (${column})` : column}`;

export async function casesOf(manager: EntityManager, party: string): Promise<string[]> {
  const selects = CASE_REFERENCES.map(
    (it) => `SELECT ${it.of} AS id FROM ${it.table} WHERE ${naming(it)}`,
  );
  const rows = await manager.query<{ id: string }[]>(`${selects.join(' UNION ')} ORDER BY id`, [
    party,
  ]);
  return rows.map(({ id }) => id);
}

export async function moveReferences(manager: EntityManager, from: string, into: string) {
  // A duty to one recipient has their id in its key, and must keep its history and its reminders.
  await manager.query(
    `UPDATE duties SET key = replace(key, $1, $2) WHERE case_id = ANY ($3) AND strpos(key, $1) > 0
     AND NOT EXISTS (SELECT FROM duties twin
       WHERE twin.case_id = duties.case_id AND twin.key = replace(duties.key, $1, $2))`,
    [from, into, await casesOf(manager, from)],
  );
  for (const reference of CASE_REFERENCES) {
    const { table, column, isList } = reference;
    const moved = isList
      ? `CASE WHEN $2 = ANY (${column}) THEN array_remove(${column}, $1)
         ELSE array_replace(${column}, $1, $2) END`
      : '$2';
    await manager.query(`UPDATE ${table} SET ${column} = ${moved} WHERE ${naming(reference)}`, [
      from,
      into,
    ]);
  }
  // Where the town decided on both for one year, the decision on the one that is kept stands.
  await manager.query(
    `INSERT INTO noncompliance_decisions (party_id, period_end, practice, town, listed, reason, decided_by)
     SELECT $2, period_end, practice, town, listed, reason, decided_by
     FROM noncompliance_decisions WHERE party_id = $1 ON CONFLICT DO NOTHING`,
    [from, into],
  );
  await manager.query('DELETE FROM noncompliance_decisions WHERE party_id = $1', [from]);
  // Nobody vouched for its holder as the other party's contact.
  await manager.query('DELETE FROM firm_links WHERE party_id = $1', [from]);
}
