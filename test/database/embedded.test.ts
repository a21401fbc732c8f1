import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { DatabaseInUseError } from '../../src/platform/database/in-use.js';
import { databasePerTest, describeEmbedded } from './fixture.js';
import { addNote, noteIds } from './notes.js';
import { startChild } from './processes.js';

describeEmbedded('the embedded database', () => {
  const fixture = databasePerTest();
  const path = (...parts) => join(fixture.env.DATA_DIR, ...parts);

  test('syncs to disk before it reports each commit', async () => {
    const child = startChild(fixture);
    await child.started;
    for (let id = 0; id < 100; id++) {
      const before = statSync(path('syncs')).size;
      expect(await child.ask({ add: id })).toEqual({ rows: [] });
      expect(statSync(path('syncs')).size).toBeGreaterThan(before);
    }
  });

  test('keeps every reported commit through kill -9', async () => {
    const reported = [];
    let id = 0;
    for (const commits of [10, 40, 90]) {
      const child = startChild(fixture);
      expect(await child.started).toBe('ready');
      const killAt = id + commits;
      while (!(await child.ask({ add: ++id })).error) {
        reported.push(id);
        if (id === killAt) setTimeout(child.kill, 3);
      }
    }
    const database = await fixture.open();
    expect(reported.length).toBeGreaterThanOrEqual(140);
    expect(await noteIds(database.manager)).toEqual(expect.arrayContaining(reported));
  });

  test('is refused to a second process until the first has died', async () => {
    const child = startChild(fixture);
    await child.started;
    await expect(fixture.open()).rejects.toThrow(DatabaseInUseError);
    await child.ask({ add: 1 });
    await child.kill();

    const database = await fixture.open();
    expect(await noteIds(database.manager)).toEqual([1]);
  });

  test('opens after a kill during its first initialisation, private to the user', async () => {
    rmSync(path('database'), { recursive: true });
    const child = startChild(fixture);
    // PGlite takes any folder that holds this file for a finished database.
    const marked = (name) => existsSync(path('database', name, 'PG_VERSION'));
    while (!marked('pgdata.new') && !marked('pgdata')) await pause(1);
    await child.kill();
    expect(readdirSync(path('database')).sort()).toEqual(['lock', 'pgdata.new']);

    const database = await fixture.open();
    await addNote(database.manager, 1);
    expect(await noteIds(database.manager)).toEqual([1]);
    expect(readdirSync(path('database')).sort()).toEqual(['lock', 'pgdata']);
    expect(statSync(path('database')).mode & 0o777).toBe(0o700);
  });

  test('refuses commits while the disk fails, and recovers when it works again', async () => {
    const child = startChild(fixture);
    await child.started;
    await child.ask({ add: 1 });

    writeFileSync(path('failing'), '');
    expect((await child.ask({ add: 2 })).error).toMatch(/stopped: PANIC.*could not fsync/);
    expect((await child.ask({ add: 3 })).error).toMatch(/stopped: .*I\/O error/);

    rmSync(path('failing'));
    expect(await child.ask({ add: 4 })).toEqual({ rows: [] });
    const { rows } = await child.ask({ sql: 'SELECT id FROM notes WHERE id <> 2 ORDER BY id' });
    expect(rows).toEqual([{ id: 1 }, { id: 4 }]);
  });

  test('reports a worker that dies while idle, and starts another', async () => {
    const database = await fixture.open();
    await addNote(database.manager, 1);
    const client = await database.transaction((manager) => manager.queryRunner.connect());
    await client.connection.stream.worker.terminate();
    while (fixture.errors.length === 0) await pause(5);

    expect(await noteIds(database.manager)).toEqual([1]);
    expect(fixture.errors.join()).toContain('The embedded database stopped');
  });

  test('survives a worker that dies just as its connection is handed out', async () => {
    const database = await fixture.open();
    database.manager.dataSource.driver.master.once('acquire', ({ connection: { stream } }) => {
      void stream.worker.terminate();
      // The new holder is waiting on a promise, so this comes before it can listen.
      process.nextTick(() => stream.emit('error', new Error('The worker died')));
    });

    await expect(noteIds(database.manager)).rejects.toThrow('connection error');
    expect(await noteIds(database.manager)).toEqual([]);
  });

  test('names the cause when its files are damaged, and leaves them alone', async () => {
    const control = path('database', 'pgdata', 'global', 'pg_control');
    writeFileSync(control, 'damaged');
    await expect(fixture.open()).rejects.toThrow(/Cannot open the embedded database.*pg_control/);
    expect(statSync(control).size).toBe('damaged'.length);
  });

  test('leaves the main thread free during a long query', async () => {
    const database = await fixture.open();
    let turns = 0;
    let running = true;
    const query = database.manager.query('SELECT count(*) FROM generate_series(1, 1000000)');
    void query.finally(() => (running = false));
    for (; running; turns++) await nextTurn();
    expect(turns).toBeGreaterThan(100);
  });
});
