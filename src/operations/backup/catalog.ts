// Every name here comes quoted from PostgreSQL, and is safe to write into a statement.
import type { EntityManager } from 'typeorm';

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

const OURS = '(SELECT oid FROM pg_namespace WHERE nspname = current_schema())';

const TABLES = `
  SELECT quote_ident(relname) AS name, json_agg(
    json_build_object('name', quote_ident(attname), 'type', format_type(atttypid, atttypmod))
    ORDER BY attnum) AS columns
  FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
  WHERE relnamespace = ${OURS} AND relkind = 'r' AND relname <> 'migrations'
    AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
  GROUP BY relname ORDER BY relname`;

const SEQUENCES = `
  SELECT quote_ident(relname) AS name FROM pg_class
  WHERE relnamespace = ${OURS} AND relkind = 'S' AND relname <> 'migrations_id_seq'
  ORDER BY relname`;

const FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s',
      conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
  FROM pg_constraint WHERE connamespace = ${OURS} AND contype = 'f'`;

const DROPS = `
  SELECT format('DROP %s IF EXISTS %I CASCADE',
    CASE relkind WHEN 'r' THEN 'TABLE' ELSE 'SEQUENCE' END, relname) AS statement, relkind = 'S' AS last
  FROM pg_class WHERE relnamespace = ${OURS} AND relkind IN ('r', 'S')
  UNION ALL
  SELECT format('DROP ROUTINE IF EXISTS %s CASCADE', oid::regprocedure), true
  FROM pg_proc WHERE pronamespace = ${OURS}
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_proc.oid AND deptype = 'e')
  ORDER BY last`;

export const tablesIn = (manager: EntityManager) => manager.query<Table[]>(TABLES);

export async function sequencesIn(manager: EntityManager): Promise<string[]> {
  return (await manager.query<{ name: string }[]>(SEQUENCES)).map(({ name }) => name);
}

/** Rows may then come in any order, even within one table. Adding the keys back checks them all. */
export async function withoutForeignKeys(manager: EntityManager, work: () => Promise<void>) {
  const keys = await manager.query<{ drop: string; add: string }[]>(FOREIGN_KEYS);
  for (const { drop } of keys) await manager.query(drop);
  await work();
  for (const { add } of keys) await manager.query(add);
}

export async function dropSchemaContents(manager: EntityManager): Promise<void> {
  for (const { statement } of await manager.query<{ statement: string }[]>(DROPS)) {
    await manager.query(statement);
  }
}
