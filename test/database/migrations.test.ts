import { expect, test } from '@jest/globals';
import { databasePerTest, describeServer } from './fixture.js';
import { addNote, noteIds, Notes1700000000000 } from './notes.js';
import { startChild } from './processes.js';

const fixture = databasePerTest();

class Seed1700000000001 {
  async up(runner) {
    await addNote(runner, 1);
  }
}

class Broken1700000000002 {
  async up(runner) {
    await runner.query('ALTER TABLE missing ADD id integer');
  }
}

test('each migration runs once, and an older release is then refused', async () => {
  const migrations = [Notes1700000000000, Seed1700000000001];
  await (await fixture.open({ migrations })).close();
  await expect(fixture.open()).rejects.toThrow(/newer release.*Seed1700000000001/);

  const database = await fixture.open({ migrations });
  expect(await noteIds(database.manager)).toEqual([1]);
});

test('an upgrade that fails part-way changes nothing', async () => {
  const migrations = [Notes1700000000000, Seed1700000000001, Broken1700000000002];
  await expect(fixture.open({ migrations })).rejects.toThrow('"missing" does not exist');

  const database = await fixture.open();
  expect(await noteIds(database.manager)).toEqual([]);
});

describeServer('on a server', () => {
  test('processes that start together all succeed', async () => {
    const children = Array.from({ length: 4 }, () => startChild(fixture));
    const started = await Promise.all(children.map((child) => child.started));
    expect(started).toEqual(Array(4).fill('ready'));
  });

  test('twelve migrations at the same instant run as one', async () => {
    const migrations = [Notes1700000000000, Seed1700000000001];
    const opening = Array.from({ length: 12 }, () => fixture.open({ migrations }));
    const [database] = await Promise.all(opening);
    expect(await noteIds(database.manager)).toEqual([1]);
  });
});
