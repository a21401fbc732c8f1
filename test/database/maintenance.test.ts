import { expect, jest, test } from '@jest/globals';
import { NestFactory } from '@nestjs/core';
import { ScheduleModule } from '@nestjs/schedule';
import { Database } from '../../src/platform/database/database.js';
import { Maintenance } from '../../src/platform/database/maintenance.service.js';
import { databasePerTest, describeEmbedded, describeServer } from './fixture.js';

const fixture = databasePerTest();

async function value(database, sql) {
  const [row] = await database.manager.query(sql);
  return Object.values(row)[0];
}

async function churn({ manager }) {
  await manager.query(`INSERT INTO notes SELECT generate_series(1, 5000), repeat('x', 500)`);
  await manager.query('DELETE FROM notes');
}

describeEmbedded('upkeep of the embedded database', () => {
  async function schedule(database) {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'setTimeout', 'clearTimeout'] });
    fixture.afterwards(() => jest.useRealTimers());
    const app = await NestFactory.createApplicationContext(
      {
        module: class Chores {},
        imports: [ScheduleModule.forRoot()],
        providers: [Maintenance, { provide: Database, useValue: database }],
      },
      { logger: false },
    );
    fixture.afterwards(() => app.close());
  }

  test('checkpoints every minute, so the log can be reused', async () => {
    const database = await fixture.open();
    await schedule(database);
    await churn(database);
    const unapplied = 'SELECT (pg_current_wal_lsn() - redo_lsn)::int FROM pg_control_checkpoint()';
    expect(await value(database, unapplied)).toBeGreaterThan(1_000_000);

    const checkpoint = jest.spyOn(database, 'checkpoint');
    await jest.advanceTimersByTimeAsync(60_000);
    await checkpoint.mock.results[0].value;
    expect(await value(database, unapplied)).toBeLessThan(10_000);
  });

  test('frees deleted rows every quarter of an hour, letting other queries in', async () => {
    const database = await fixture.open();
    await database.manager.query('CREATE TABLE "Odd; name" (id integer)');
    await schedule(database);
    await churn(database);

    await jest.advanceTimersByTimeAsync(15 * 60_000);
    const sizes = [];
    while (sizes.at(-1) !== 0 && sizes.length < 500) {
      sizes.push(await value(database, `SELECT pg_relation_size('notes')::int`));
    }
    expect(sizes[0]).toBeGreaterThan(1_000_000);
    expect(sizes.at(-1)).toBe(0);
    await expect(new Maintenance(database).vacuum()).resolves.toBeUndefined();
  });
});

describeServer('upkeep of a server', () => {
  test('is left to the server, where CHECKPOINT needs special rights', async () => {
    const database = await fixture.open();
    const query = jest.spyOn(database.manager, 'query');
    await new Maintenance(database).checkpoint();
    await new Maintenance(database).vacuum();
    expect(query).not.toHaveBeenCalled();
  });
});
