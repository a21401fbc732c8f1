import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { inspect } from 'node:util';
import { expect, jest, test } from '@jest/globals';
import { databasePerTest, describeServer } from './fixture.js';
import { addNote, noteIds } from './notes.js';

describeServer('a database server', () => {
  const fixture = databasePerTest();
  const everything = (error) => inspect(error, { depth: null, showHidden: true });

  /** The network between us and the server, which a test can cut, silence or tamper with. */
  async function network(rewrite = (data) => data) {
    const url = new URL(fixture.env.DATABASE_URL);
    const { hostname, port } = url;
    const sockets = [];
    const relay = createServer((near) => {
      const far = connect(Number(port || 5432), hostname);
      sockets.push(near, far);
      near.on('error', () => {}).on('close', () => far.destroy());
      far.on('error', () => {}).on('close', () => near.destroy());
      near.on('data', (data) => far.write(data));
      far.on('data', (data) => near.write(rewrite(data)));
    });
    const restore = () => once(relay.listen(Number(url.port), '127.0.0.1'), 'listening');
    function cut() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    }
    url.host = '127.0.0.1:0';
    await restore();
    url.port = relay.address().port;
    url.password ||= 'hunter2-secret';
    fixture.afterwards(cut);
    return { url: url.href, password: url.password, cut, restore };
  }

  test('can go away and come back, and the password is never shown', async () => {
    const { url, password, cut, restore } = await network();
    const database = await fixture.open({ url });
    cut();
    while (fixture.errors.length === 0) await pause(5);
    const failures = [
      ...fixture.errors,
      await addNote(database.manager, 1).catch((error) => error),
      await fixture.open({ url }).catch((error) => error),
    ];
    expect(failures.map(({ message }) => message)).toEqual([
      expect.stringContaining('Lost a connection'),
      expect.stringContaining('ECONNREFUSED'),
      expect.stringMatching(/Cannot open the database at DATABASE_URL.*ECONNREFUSED/),
    ]);
    expect(everything(failures)).not.toContain(password);

    await restore();
    await addNote(database.manager, 2);
    expect(await noteIds(database.manager)).toEqual([2]);
  });

  test('that drops a transaction fails that transaction alone', async () => {
    const database = await fixture.open();
    const dropped = database.transaction(async (manager) => {
      await addNote(manager, 1);
      await manager.query('SELECT pg_terminate_backend(pg_backend_pid())');
    });
    await expect(dropped).rejects.toThrow('terminating connection');
    expect(await noteIds(database.manager)).toEqual([]);
  });

  test('that stops answering is given up on', async () => {
    let silent = false;
    const { url } = await network((data) => (silent ? '' : data));
    const database = await fixture.open({ url });
    jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
    fixture.afterwards(() => jest.useRealTimers());

    const unanswered = database.transaction(async (manager) => {
      silent = true;
      await Promise.all([addNote(manager, 1), jest.advanceTimersByTimeAsync(36_000)]);
    });
    await expect(unanswered).rejects.toThrow('finished nothing in 35 seconds');
    silent = false;
    expect(await noteIds(database.manager)).toEqual([]);
  });

  test('limits statements again once the migrations are done', async () => {
    const { manager } = await fixture.open();
    expect(await manager.query('SHOW statement_timeout')).toEqual([{ statement_timeout: '30s' }]);
  });

  test('older than PostgreSQL 15 is refused', async () => {
    const as14 = (text) => text.replace(/(server_version[^]*?)\d\d\./, '$114.');
    const { url } = await network((data) => Buffer.from(as14(data.toString('latin1')), 'latin1'));
    await expect(fixture.open({ url })).rejects.toThrow(/PostgreSQL 14.*needs 15 or later/);
  });

  test.each([
    'postgres://town:12/secret@127.0.0.1/db',
    'postgres://town:#secret@127.0.0.1',
    'secret',
  ])('named by the malformed %s is refused without repeating it', async (url) => {
    const error = await fixture.open({ url }).catch((error) => error);
    expect(error.message).toContain('DATABASE_URL must look like');
    expect(everything(error)).not.toContain('secret');
  });
});
