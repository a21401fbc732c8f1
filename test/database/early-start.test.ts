import { expect, test } from '@jest/globals';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startEngine } from '../../src/platform/database/start-engine.js';
import { databasePerTest, describeEmbedded } from './fixture.js';

describeEmbedded('an engine that is started before the database is opened', () => {
  const fixture = databasePerTest();

  test('gives up the files if it is never used', async () => {
    const engine = await startEngine({ dataDir: fixture.env.DATA_DIR });
    await expect(fixture.open()).rejects.toThrow(/in use/);
    await engine.release();
    const database = await fixture.open();
    expect(await database.manager.query('SELECT 1 AS one')).toEqual([{ one: 1 }]);
  });

  test('says why it stopped, though nobody was yet listening', async () => {
    const pgdata = join(fixture.env.DATA_DIR, 'database/pgdata');
    rmSync(pgdata, { recursive: true, force: true });
    mkdirSync(pgdata, { recursive: true });
    writeFileSync(join(pgdata, 'PG_VERSION'), '1\n');
    const atOnce = await fixture.open().catch((error) => error.message);
    expect(atOnce).toMatch(/The embedded database stopped/);

    const engine = await startEngine({ dataDir: fixture.env.DATA_DIR });
    await pause(2000);
    await expect(fixture.open({ engine })).rejects.toThrow(atOnce);
  });
});
