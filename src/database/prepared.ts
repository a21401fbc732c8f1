import pg from 'pg';

const names = new Map<string, string>();

/**
 * Marks a statement on the way to an alert, so that each connection plans it once. Only these are
 * kept: other statements vary without end, or are better planned for their values.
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
