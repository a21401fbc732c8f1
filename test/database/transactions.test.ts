import { expect, jest, test } from '@jest/globals';
import { EntitySchema } from 'typeorm';
import { databasePerTest, gate } from './fixture.js';
import { addNote, noteIds } from './notes.js';

const fixture = databasePerTest();
const upTo = (count) => [...Array(count).keys()];

test('of 1,000 simultaneous transactions, each commits or rolls back alone', async () => {
  const database = await fixture.open();
  const outcomes = await Promise.allSettled(
    upTo(1000).map((id) =>
      database.transaction(async (manager) => {
        await addNote(manager, id);
        if (id % 3 === 1) throw new Error('Changed my mind');
        if (id % 3 === 2) await addNote(manager, id);
        return id;
      }),
    ),
  );
  const committed = upTo(1000).filter((id) => id % 3 === 0);
  expect(outcomes.flatMap((outcome) => outcome.value ?? [])).toEqual(committed);
  expect(await noteIds(database.manager)).toEqual(committed);
});

test('entities and large values make the round trip', async () => {
  const Note = new EntitySchema({
    name: 'notes',
    columns: { id: { type: 'integer', primary: true }, body: { type: 'text' } },
  });
  const database = await fixture.open({ entities: [Note] });
  const body = 'diésel 🛢 '.repeat(300_000);
  await database.transaction((manager) => manager.save(Note, { id: 1, body }));
  const note = await database.manager.findOneByOrFail(Note, { id: 1 });
  expect(note.body === body).toBe(true);
});

test("a query that bypasses its transaction's manager fails at once and says why", async () => {
  const database = await fixture.open();
  const mistakes = [
    () => addNote(database.manager, 1),
    () => database.transaction((manager) => addNote(manager, 1)),
  ];
  for (const mistake of mistakes) {
    await expect(database.transaction(mistake)).rejects.toThrow("that transaction's manager");
  }
  expect(await noteIds(database.manager)).toEqual([]);
});

test('work that a transaction leaves for after its commit may query', async () => {
  const database = await fixture.open();
  const committed = gate();
  let later;
  await database.transaction(async (manager) => {
    await addNote(manager, 1);
    later = committed.opened.then(() => noteIds(database.manager));
  });
  committed.open();
  expect(await later).toEqual([1]);
});

test('a transaction that swallows a failed statement is not reported as committed', async () => {
  const database = await fixture.open();
  const swallowing = database.transaction(async (manager) => {
    await addNote(manager, 1);
    await addNote(manager, 1).catch(() => {});
  });
  await expect(swallowing).rejects.toThrow('was rolled back');
  expect(await noteIds(database.manager)).toEqual([]);
});

test('a nested transaction can fail without undoing the outer one', async () => {
  const database = await fixture.open();
  await database.transaction(async (manager) => {
    await addNote(manager, 1);
    await expect(manager.transaction((inner) => addNote(inner, 1))).rejects.toThrow('duplicate');
    await addNote(manager, 2);
  });
  expect(await noteIds(database.manager)).toEqual([1, 2]);
});

test('only a transaction that falls silent loses its connection, and others go on', async () => {
  const database = await fixture.open();
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
  fixture.afterwards(() => jest.useRealTimers());

  await database.transaction(async (manager) => {
    for (const id of [1, 2, 3]) {
      await addNote(manager, id);
      jest.advanceTimersByTime(30_000);
    }
  });
  const silent = database.transaction(async (manager) => {
    await addNote(manager, 4);
    jest.advanceTimersByTime(36_000);
  });
  await expect(silent).rejects.toThrow();
  expect(await noteIds(database.manager)).toEqual([1, 2, 3]);
});

test('closing finishes running and queued transactions, and refuses new ones', async () => {
  const database = await fixture.open();
  const running = upTo(30).map((id) => database.transaction((manager) => addNote(manager, id)));
  const closing = database.close();
  await expect(noteIds(database.manager)).rejects.toThrow('The database is closed');
  await Promise.all([closing, ...running]);

  const reopened = await fixture.open();
  expect(await noteIds(reopened.manager)).toEqual(upTo(30));
});
