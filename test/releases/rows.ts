import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export function tablesOf(backup) {
  const tables = [];
  for (const text of gunzipSync(readFileSync(backup)).toString().trimEnd().split('\n')) {
    const line = JSON.parse(text);
    if (Array.isArray(line)) tables.at(-1).rows.push(line);
    else if (line.table) tables.push({ ...line, rows: [] });
  }
  return tables;
}

/** The rows that the database no longer holds, judged by the columns that it still has. */
export async function rowsLost(world, { table, columns, rows }) {
  const present = await world.sql(
    `SELECT attname AS name, format_type(atttypid, atttypmod) AS type FROM pg_attribute
     WHERE attrelid = $1::regclass AND attname = ANY($2)`,
    [table, columns],
  );
  // Both sides are read as the column's type and spelt again, so the server's settings cancel out.
  const stored = present.map(
    ({ name, type }) => `(item ->> ${columns.indexOf(name)})::${type}::text AS "${name}"`,
  );
  const held = present.map(({ name }) => `"${name}"::text`);
  return world.sql(
    `SELECT ${stored} FROM jsonb_array_elements($1) AS item
     EXCEPT ALL SELECT ${held} FROM ${table}`,
    [JSON.stringify(rows)],
  );
}
