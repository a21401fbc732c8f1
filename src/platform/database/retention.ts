import type { EntityManager, ObjectType } from 'typeorm';

interface Options<Column> {
  /** Text and JSON columns in which anyone might be named. */
  words?: Column[];
  /** Columns that hold one name, number or address, and are emptied if it is erased. */
  details?: Column[];
  /** Holds the file that the row's words were read from, and is emptied if they are changed. */
  source?: Column;
  /** Picks the rows of the case `$1`, where no `caseId` or `reference` column does. */
  caseRows?: string;
  /** Picks the rows of the town `$1` that belong to no case. */
  townRows?: string;
  /** Picks the town's rows that were copied to the case `$1`. Its erasures reach them, and they outlast its disposal. */
  copiedRows?: string;
  /** Each row is about this one number or address, and is deleted if that is erased. */
  address?: Column;
  /** Its rows are messages that went out. Having been paged does not make a case someone's own. */
  messages?: boolean;
  /** Its rows are photos of a report that are still to be fetched. */
  photos?: boolean;
}

export interface RetainedTable extends Options<string> {
  table: string;
  /** The names of all its columns. */
  columns: string[];
  /** The column that holds a case's reference. */
  caseColumn?: string;
}

const declared = new Map<ObjectType<unknown>, Options<string>>();

/**
 * Tells disposal and erasure about an entity that holds part of a case, or anyone's details. A test
 * fails if a table that should have it does not.
 */
export function Retention<Row>(options: Options<keyof Row & string> = {}) {
  return (entity: ObjectType<Row>) => void declared.set(entity, options);
}

/** Those that pick their rows by way of other tables come first, while those are untouched. */
export function listRetainedTables({ dataSource }: EntityManager): RetainedTable[] {
  const tables = [...declared].map(([entity, { words, details, address, ...options }]) => {
    const { tableName, columns } = dataSource.getMetadata(entity);
    const named = (...properties: (string | undefined)[]) =>
      columns.filter((it) => properties.includes(it.propertyName)).map((it) => it.databaseName);
    const [caseColumn] = named('caseId', 'reference');
    return {
      caseRows: caseColumn && `${caseColumn} = $1`,
      ...options,
      table: tableName,
      columns: columns.map(({ databaseName }) => databaseName),
      caseColumn,
      words: named(...(words ?? [])),
      details: named(...(details ?? [])),
      address: named(address)[0],
    };
  });
  return tables.sort((a, b) => Number(Boolean(a.caseColumn)) - Number(Boolean(b.caseColumn)));
}
