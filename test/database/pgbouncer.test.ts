import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { startEarlyPlatform } from '../../src/early-platform.js';
import { openPlatform } from '../../src/open-platform.js';
import { Settings } from '../../src/platform/settings/settings.js';
import { close, listen } from '../support/loopback.js';
import { useWorld } from '../support/world.js';
import { databasePerTest } from './fixture.js';

const PGBOUNCER = '/usr/sbin/pgbouncer';
const canRun = Boolean(process.env.TEST_DATABASE_URL) && existsSync(PGBOUNCER);

(canRun ? describe : describe.skip)('behind PgBouncer in transaction mode, PostgreSQL', () => {
  const fixture = databasePerTest();
  const world = useWorld();

  /** With fewer sessions than Spillway has connections, so that they must be shared. */
  async function startPgBouncer() {
    const url = new URL(fixture.env.DATABASE_URL);
    const probe = createServer();
    const { port } = new URL(await listen(probe));
    await close(probe);
    const folder = mkdtempSync(join(tmpdir(), 'spillway-pgbouncer-'));
    chmodSync(folder, 0o755);
    const [users, config] = [join(folder, 'users'), join(folder, 'pgbouncer.ini')];
    writeFileSync(users, `"${url.username}" "${decodeURIComponent(url.password)}"\n`);
    const lines = [
      '[databases]',
      `* = host=${url.hostname} port=${url.port || 5432}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      `auth_type = ${url.password ? 'scram-sha-256' : 'trust'}`,
      `auth_file = ${users}`,
      'pool_mode = transaction',
      'default_pool_size = 3',
      'server_round_robin = 1',
    ];
    writeFileSync(config, lines.join('\n'));
    // It refuses to run as root.
    const child = spawn(PGBOUNCER, [...(process.getuid() === 0 ? ['-u', 'nobody'] : []), config]);
    const exited = once(child, 'exit');
    fixture.afterwards(async () => {
      child.kill('SIGQUIT');
      await exited;
      rmSync(folder, { recursive: true });
    });
    let log = '';
    await new Promise((resolve, reject) => {
      child.stderr.on('data', (data) => (log += data).includes('process up') && resolve(null));
      void exited.then(() => reject(new Error(log)));
    });
    url.host = `127.0.0.1:${port}`;
    return url.href;
  }

  test('is migrated, takes a burst of reports and alerts for each', async () => {
    const env = { ...fixture.env, DATABASE_URL: await startPgBouncer() };
    const usual = world.platform;
    const { database } = await openPlatform(await startEarlyPlatform(Settings.load(env)));
    world.platform = { ...usual, database };
    try {
      await world.start();
      world.token = await world.tokenFor('admin');
      await world.loadContacts();
      const places = Array.from({ length: 20 }, (_, index) => `${index + 1} Front St`);
      await Promise.all(places.map((location) => world.report({ location })));
      const alerted = world.receivers.at('fire').map(({ location }) => location);
      expect(alerted.toSorted()).toEqual(places.toSorted());
    } finally {
      world.platform = usual;
      await world.start();
      await database.close();
    }
  });

  test('limits each transaction, and leaves nothing in a shared session', async () => {
    const database = await fixture.open({ url: await startPgBouncer() });
    const limit = (manager) => manager.query('SHOW statement_timeout');
    expect(await database.transaction(limit)).toEqual([{ statement_timeout: '30s' }]);
    expect(await limit(database.manager)).toEqual([{ statement_timeout: '0' }]);
  });
});
