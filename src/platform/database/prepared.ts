import pg from 'pg';

const names = new Map<string, string>();

/**
 * Marks a statement on the way to an alert, so that each connection plans it once. It must be an
 * insert or a look-up of one key: any other plan, made while a table is small, reads all of it.
 */
export function prepared(sql: string): string {
  if (!names.has(sql)) names.set(sql, `spillway_${names.size}`);
  return sql;
}

/** `pg` prepares a statement that has a name, and TypeORM has no way to give one. */
export class PreparingClient extends pg.Client {
  override query(text: unknown, ...rest: unknown[]): never {
    const name = typeof text === 'string' ? names.get(text) : undefined;
    const query = super.query.bind(this) as (...args: unknown[]) => never;
    return query(name ? { name, text } : text, ...rest);
  }
}
