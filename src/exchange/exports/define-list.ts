import { MoreThan, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import { mapped, pagesOf } from '../../platform/database/pages.js';
import type { List } from './formats.js';

/** Small, because on the embedded database an alert waits for the query in hand. */
export const PAGE = 40;

/** Only the named columns leave, so one added to a table later cannot leak. */
export function defineList(name: string, named: string, rows: AsyncIterable<object[]>): List {
  const columns = named.split(' ');
  const pick = (row: object) =>
    Object.fromEntries(
      columns.map((column): [string, unknown] => [column, Reflect.get(row, column)]),
    );
  return { name, columns, pages: mapped(rows, (page) => page.map(pick)) };
}

/** All that a query finds, in the order of a column that is unique. */
export function readRows<Row extends ObjectLiteral>(select: SelectQueryBuilder<Row>, key: string) {
  return pagesOf<Row>((last) =>
    select
      .clone()
      .andWhere(last ? { [key]: MoreThan(last[key]) } : 'true')
      .orderBy(`${select.alias}.${key}`)
      .limit(PAGE)
      .getMany(),
  );
}
