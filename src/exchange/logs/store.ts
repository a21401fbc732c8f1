// One statement for each table and batch. A statement for each row would take many times as long.
import type { EntityManager, EntityTarget } from 'typeorm';
import { CaseFile } from '../../ledger/case-file.js';
import { EMPTY_CHAIN } from '../../ledger/chain.js';
import type { Town } from '../../rulebook/town.js';
import type { Assessment } from '../../spills/classifier.js';
import { Report } from '../../spills/report.entity.js';
import { reportOf } from '../../spills/reports.js';
import { Spill, UNWORKED } from '../../spills/spill.entity.js';
import type { PastSpill } from './read-row.js';

export interface Origin {
  town: Town;
  /** The file's name. */
  log: string;
  by: string;
}

const NUMBERS = `SELECT nextval('case_numbers')::text AS number FROM generate_series(1, $1::integer)`;

const OPEN_CHAINS = `
  WITH link AS (
    SELECT * FROM json_to_recordset($2)
      AS link (id text, text text, hash text, salt text, personal text)
  ), head AS (
    INSERT INTO ledger_heads (case_id, town, length, hash) SELECT id, $1, 1, hash FROM link
  ), personal AS (
    INSERT INTO ledger_personal (case_id, seq, salt, text) SELECT id, 1, salt, personal FROM link
  )
  INSERT INTO ledger_entries (case_id, seq, text, hash) SELECT id, 1, text, hash FROM link`;

export async function storeHistory(
  manager: EntityManager,
  { town, log, by }: Origin,
  now: Date,
  batch: (PastSpill & { assessment: Assessment })[],
): Promise<void> {
  const numbers = await manager.query<{ number: string }[]>(NUMBERS, [batch.length]);
  const cases = batch.map(({ row, account, receivedAt, otherColumns, assessment }, at) => {
    const reference = `${town.calendar.dateOf(receivedAt).slice(0, 4)}-${String(numbers[at]?.number)}`;
    const file = new CaseFile(reference, town.id, manager, now, EMPTY_CHAIN);
    const report = reportOf(file, {
      ...account,
      channel: 'api',
      role: 'witness',
      receivedAt,
      enteredBy: by,
    });
    const spill: Spill = {
      ...account,
      ...assessment,
      ...UNWORKED,
      reference,
      town: town.id,
      practice: false,
      imported: true,
      otherColumns,
      receivedAt,
      closedAt: receivedAt,
      outcome: 'Imported from an earlier log.',
      dutiesStale: false,
    };
    const columns = otherColumns.map(([heading, cell]) => `${heading}: ${cell}`);
    const { classification } = assessment;
    file.record(
      'spill.imported',
      { row, receivedAt, classification },
      { ...account, columns, log, by },
    );
    return { spill, report, link: { id: reference, ...file.recorded[0] } };
  });
  await manager.query(OPEN_CHAINS, [town.id, JSON.stringify(cases.map(({ link }) => link))]);
  await insertAll(
    manager,
    Spill,
    cases.map(({ spill }) => spill),
  );
  await insertAll(
    manager,
    Report,
    cases.map(({ report }) => report),
  );
}

async function insertAll<T extends object>(
  manager: EntityManager,
  entity: EntityTarget<T>,
  rows: T[],
) {
  const { tableName, columns } = manager.getRepository(entity).metadata;
  const records = rows.map((row) =>
    Object.fromEntries(columns.map((column) => [column.databaseName, column.getEntityValue(row)])),
  );
  const names = columns.map(({ databaseName }) => `"${databaseName}"`).join(', ');
  await manager.query(
    `INSERT INTO ${tableName} (${names})
     SELECT ${names} FROM json_populate_recordset(NULL::${tableName}, $1)`,
    [JSON.stringify(records)],
  );
}
