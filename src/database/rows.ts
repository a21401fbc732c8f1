// On the way to an alert, TypeORM's building of a query costs more than the query does.
import type { EntityManager, ObjectType } from 'typeorm';
import { prepared } from './prepared.js';

const statements = new Map<unknown, { select: string; insert: string }>();

function statementsOf<Row>(manager: EntityManager, entity: ObjectType<Row>) {
  const known = statements.get(entity);
  if (known) return known;
  const { tableName, columns } = manager.dataSource.getMetadata(entity);
  const read = columns.map((it) => `"${it.databaseName}" AS "${it.propertyName}"`);
  const written = columns.filter(({ isInsert }) => isInsert);
  const names = written.map((it) => `"${it.databaseName}"`);
  const types = written.map(
    (it) => `"${it.propertyName}" ${String(it.type)}${it.isArray ? '[]' : ''}`,
  );
  const made = {
    select: `SELECT ${read.join()} FROM ${tableName} WHERE `,
    insert: `INSERT INTO ${tableName} (${names.join()}) SELECT * FROM json_to_recordset($1) AS given (${types.join()}) `,
  };
  statements.set(entity, made);
  return made;
}

/** `where` is fixed SQL. Values come back as `pg` reads them, with no column's transformer. */
export function selectRows<Row>(
  manager: EntityManager,
  entity: ObjectType<Row>,
  where: string,
  values: unknown[],
): Promise<Row[]> {
  return manager.query<Row[]>(prepared(statementsOf(manager, entity).select + where), values);
}

/** Every column is written as given, with no default. `ending` is fixed SQL. */
export function insertRows<Row, Returned = never>(
  manager: EntityManager,
  entity: ObjectType<Row>,
  rows: Omit<Row, 'seq'>[],
  ending = '',
): Promise<Returned[]> {
  // PostgreSQL refuses JSON that holds half of a surrogate pair.
  const json = JSON.stringify(rows, (_, value: unknown) =>
    typeof value === 'string' ? value.toWellFormed() : value,
  );
  return manager.query<Returned[]>(prepared(statementsOf(manager, entity).insert + ending), [json]);
}
