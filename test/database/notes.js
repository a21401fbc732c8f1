/** The one table that these tests use. Plain JavaScript, as child processes load it too. */
export class Notes1700000000000 {
  async up(runner) {
    await runner.query('CREATE TABLE notes (id integer PRIMARY KEY, body text)');
  }
}

export function addNote(manager, id, body = '') {
  return manager.query('INSERT INTO notes VALUES ($1, $2)', [id, body]);
}

export async function noteIds(manager) {
  const rows = await manager.query('SELECT id FROM notes ORDER BY id');
  return rows.map(({ id }) => id);
}
