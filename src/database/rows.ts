// On the way to an alert, TypeORM's building of a query costs more than the query does.
import type { EntityManager, ObjectType } from 'typeorm';
import { prepared } from './prepared.js';

const statements = new Map<unknown, { select: string; insert: (json: string) => string }>();

function statementsOf<Row>(manager: EntityManager, entity: ObjectType<Row>) {
  const known = statements.get(entity);
  if (known) return known;
  const { tableName, columns } = manager.dataSource.getMetadata(entity);
  const read = columns.map((it) => `"${it.databaseName}" AS "${it.propertyName}"`);
  const written = columns.filter(({ isInsert }) => isInsert);
  const names = written.map((it) => `"${it.databaseName}"`).join();
  const types = written
    .map((it) => `"${it.propertyName}" ${String(it.type)}${it.isArray ? '[]' : ''}`)
    .join();
  const made = {
    select: `SELECT ${read.join()} FROM ${tableName} WHERE `,
    insert: (json: string) =>
      `INSERT INTO ${tableName} (${names}) SELECT * FROM json_to_recordset(${json}) AS given (${types})`,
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

/** Rows for several tables, written in one statement. No query sees them until `insert`. */
export class NewRows {
  private readonly tables: { entity: ObjectType<unknown>; json: string }[] = [];

  constructor(private readonly manager: EntityManager) {}

  /** Every column is written as it is now, with no default. */
  add<Row>(entity: ObjectType<Row>, rows: Omit<Row, 'seq'>[]): this {
    this.tables.push({ entity, json: wellFormedJson(rows) });
    return this;
  }

  /** `ending` is fixed SQL, for the table that was added last. */
  async insert<Returned = never>(ending = ''): Promise<Returned[]> {
    const tables = this.tables.splice(0);
    const inserts = tables.map(({ entity }, at) =>
      statementsOf(this.manager, entity).insert(`$${at + 1}`),
    );
    const last = inserts.pop();
    if (!last) return [];
    const before = inserts.map((insert, at) => `rows_${at} AS (${insert})`).join();
    const values = tables.map(({ json }) => json);
    return this.manager.query(prepared(`${before && `WITH ${before}`} ${last} ${ending}`), values);
  }
}

/** PostgreSQL refuses half of a surrogate pair, which JSON.stringify writes as an escape. */
function wellFormedJson(rows: unknown): string {
  return JSON.stringify(rows).replace(/\\(?:\\|(ud[89a-f]..))/g, (escape, half?: string) =>
    half ? '\uFFFD' : escape,
  );
}
