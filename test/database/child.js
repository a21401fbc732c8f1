// A process that holds the database and obeys its parent, so that tests can kill it.
import { Database } from '../../dist/src/platform/database/database.js';
import { addNote, Notes1700000000000 } from './notes.js';

const database = await Database.open({
  url: process.env.DATABASE_URL,
  dataDir: process.env.DATA_DIR,
  migrations: [Notes1700000000000],
  onError: console.error,
});

process.on('disconnect', () => process.exit());
process.on('message', async ({ add, sql }) => {
  try {
    const rows = sql
      ? await database.manager.query(sql)
      : await database.transaction((manager) => addNote(manager, add));
    process.send({ rows });
  } catch (error) {
    process.send({ error: error.message });
  }
});
process.send('ready');
