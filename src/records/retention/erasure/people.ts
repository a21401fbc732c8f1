import type { EntityManager } from 'typeorm';
import { listRetainedTables } from '../../../platform/database/retention.js';
import type { Details } from '../../../platform/text/details.js';
import { loadGroups } from '../../../spills/linking/group.js';
import type { Report } from '../../../spills/reports/report.entity.js';
import type { Party } from '../../../town/parties/party.entity.js';
import type { RelatedCasesSought } from '../retention-queries.js';

type Value = string | null | undefined;
type Row = Record<string, Value>;

const ENTRIES = `ledger_personal personal JOIN ledger_entries entry USING (case_id, seq)
  JOIN ledger_heads USING (case_id)`;

/** With the number that they rang from, and any that a later answer replaced. */
export async function detailsOfReporter(manager: EntityManager, report: Report): Promise<Value[]> {
  const said = await manager.query<{ said: Row }[]>(
    `SELECT personal.text::json AS said FROM ${ENTRIES}
     WHERE case_id = $1 AND entry.text::json -> 'data' ->> 'report' = $2`,
    [report.reference, report.id],
  );
  const elsewhere = [];
  for (const { table, columns, details = [] } of listRetainedTables(manager)) {
    if (!columns.includes('report_id') || details.length === 0) continue;
    const query = `SELECT ${details.join()} FROM ${table} WHERE report_id = $1`;
    elsewhere.push(...(await manager.query<Row[]>(query, [report.id])));
  }
  return [
    ...[report, ...said.map((row) => row.said)].flatMap((it) => [
      it.reporterName,
      it.reporterPhone,
      it.reporterEmail,
    ]),
    ...elsewhere.flatMap((row) => Object.values(row)),
  ];
}

/** With the numbers and addresses that the same contact had before. */
export async function detailsOfContact(manager: EntityManager, party: Party): Promise<Value[]> {
  const said = await manager.query<{ said: Row }[]>(
    `SELECT personal.text::json AS said FROM ${ENTRIES}
     WHERE town = $1 AND entry.text ~ $2`,
    [party.town, [party.id, ...(party.formerIds ?? [])].join('|')],
  );
  const own = said.map((row) => row.said).filter((it) => it.contactName === party.contactName);
  return [party, ...own].flatMap(({ contactName, phone, email }) => [contactName, phone, email]);
}

/** The town's cases that hold one of their numbers or addresses, other than as someone who was paged. */
export async function casesQuoting(manager: EntityManager, town: string, person: Details) {
  const { search, addresses } = person;
  if (!search) return [];
  const queries = listRetainedTables(manager).flatMap((retained) => {
    const { table, caseColumn, messages, words = [], details = [] } = retained;
    if (!caseColumn || messages || words.length === 0) return [];
    const text = `concat_ws(' | ', ${[...words, ...details].join(', ')})`;
    return `SELECT ${caseColumn} AS id, ${text} AS text FROM ${table} WHERE town = $1 AND ${text} ~* $2`;
  });
  queries.push(`SELECT case_id AS id, personal.text FROM ${ENTRIES}
    WHERE town = $1 AND personal.text ~* $2 AND entry.text::json -> 'data' ->> 'alert' IS NULL`);

  const references = new Set<string>();
  for (const query of queries) {
    for (const { id, text } of await manager.query<Row[]>(query, [town, search])) {
      if (id && addresses.areIn(text)) references.add(id);
    }
  }
  // The town's standing chains are not cases.
  return [...references].filter((id) => !id.includes(':'));
}

/** These cases, the reports linked with them and their enforcement, in the order to lock them. */
export async function withRelated(
  references: string[],
  manager: EntityManager,
  findRelated: (references: string[]) => Promise<RelatedCasesSought>,
) {
  const origins = (await findRelated(references)).related.flatMap((it) => it.arisesFrom ?? []);
  const spills = (await loadGroups(manager, [...references, ...origins])).map((it) => it.reference);
  const related = (await findRelated(spills)).related.map((it) => it.reference);
  return [...new Set([...references, ...spills, ...related])].sort();
}
