import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { migrations } from '../../migrations/index.js';
import { perform } from '../../src/cli/tasks.js';
import { Database } from '../../src/platform/database/database.js';
import { verifyDatabase } from '../../src/records/evidence/verify/database.js';
import { writeBackup } from '../../src/operations/backup/backup-file.js';
import { backUp } from '../../src/operations/backup/backup.js';
import { restoreInto } from '../../src/operations/backup/restore.js';
import { addFieldwork, FIELDWORK_TABLES } from '../outfalls/fieldwork.js';
import { addSite } from '../sites/site.fixtures.js';
import { serve, spillway } from '../support/command.js';
import { freshDatabase } from '../support/database.js';
import { step, useWorld } from '../support/world.js';

const world = useWorld();
let folder, file, target;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'spillway-backup-'));
  file = join(folder, 'town.backup');
  target = await freshDatabase();
  await world.loadContacts();
});

afterEach(async () => {
  await target.drop();
  rmSync(folder, { recursive: true });
});

const at = (env) => ({ url: env.DATABASE_URL, dataDir: env.DATA_DIR, migrations, onError() {} });
const live = () => {
  const { databaseUrl, dataDir } = world.platform.settings;
  return { DATA_DIR: dataDir, ...(databaseUrl && { DATABASE_URL: databaseUrl }) };
};
const save = (env = live()) => backUp(at(env), file, world.clock.now());
const restore = (env = target.env) => restoreInto(at(env), file, world.clock.now());
const inTarget = (work) => Database.alone(at(target.env), work);

async function everyRow(manager) {
  const rows = {};
  const tables = `SELECT tablename FROM pg_tables WHERE schemaname = 'public'`;
  for (const { tablename } of await manager.query(tables)) {
    if (tablename === 'migrations') continue;
    const found = await manager.query(`SELECT * FROM ${tablename}`);
    rows[tablename] = found.map((row) => JSON.stringify(row)).sort();
  }
  return rows;
}

test('a backup restored on the other database, and back, has the same rows and verifies', async () => {
  await addSite(world);
  const first = await world.report({ latitude: 42.148123456789, longitude: -72.607 });
  const second = await world.report({ description: 'Año "1"\n\\N \u2028 🛢' });
  await world.sql('UPDATE spills SET linked_to = $1 WHERE reference = $2', [
    second.reference,
    first.reference,
  ]);
  await world.sql(
    `INSERT INTO attachments (id, town, case_id, token, name, type, sha256, is_photo, added_at, original)
     VALUES (gen_random_uuid(), 'chicopee', 'none', 't', 'a.pdf', 'application/pdf',
       encode(sha256($1), 'hex'), false, now(), $1)`,
    [randomBytes(300_000)],
  );
  await addFieldwork(world, 'Año "1"');
  const rows = await everyRow(world.platform.database.manager);
  expect(FIELDWORK_TABLES.filter((table) => rows[table].length === 0)).toEqual([]);

  await save();
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(folder)).toEqual(['town.backup']);
  if (process.env.TEST_DATABASE_URL) {
    await restore({ DATA_DIR: folder });
    await save({ DATA_DIR: folder });
  }
  await restore();
  await inTarget(async (manager) => {
    expect(await everyRow(manager)).toEqual(rows);
    const [{ nextval }] = await manager.query(`SELECT nextval('case_numbers')`);
    expect(Number(nextval)).toBeGreaterThan(1002);
  });
  await expect(restore()).rejects.toThrow('already has data');
});

test('a restored backup exports the same spills', async () => {
  const { reference } = await world.report({ quantity: '30 gallons' });
  const before = await perform(world.app, 'export spills', { town: 'chicopee', format: 'csv' });
  await save();
  await restore();
  const after = await spillway(target.env, 'export', 'spills', '--town', 'chicopee');
  expect(before).toContain(reference);
  expect(after.stdout.trim()).toBe(before.trim());
});

test('reports taken during a backup leave it consistent, with every earlier report in it', async () => {
  expect(await world.sql('SHOW full_page_writes')).toEqual([{ full_page_writes: 'on' }]);
  const { reference } = await world.report();
  let result;
  const backup = spillway(live(), 'backup', file).then((ended) => (result = ended));
  let taken = 0;
  while (!result) {
    await world.report({ location: `${++taken} Main St` });
    await world.platform.database.checkpoint();
  }
  expect(await backup).toMatchObject({ status: 0, stderr: '' });

  await restore();
  await inTarget(async (manager) => {
    const spills = await manager.query(
      `SELECT reference, (SELECT count(*)::int FROM alerts WHERE case_id = reference) AS alerts
       FROM spills`,
    );
    expect(spills).toContainEqual({ reference, alerts: 4 });
    expect(spills.filter(({ alerts }) => alerts !== 4)).toEqual([]);
    expect(spills.length).toBeGreaterThan(1);
    expect(spills.length).toBeLessThanOrEqual(taken + 1);
  });
  expect(await spillway(target.env, 'verify')).toMatchObject({ status: 0, stderr: '' });
});

test('a restore stops alerts that are long past, in the ledger too, and recent ones carry on', async () => {
  await world.loadContacts({ fire: [step('2m', world.receivers.contact('fire'))] });
  world.receivers.plan('fire', ...Array(20).fill(503));
  const old = await world.report();
  world.clock.time = new Date('2026-11-27T09:00:00-05:00');
  const { body: recent } = await world
    .staff('post', '/api/v1/reports')
    .send({ town: 'chicopee', location: 'Meadow St', material: 'bleach' });
  await save();

  const { stopped, withdrawn, carryingOn } = await restore();
  expect(stopped.map(({ caseId }) => caseId)).toEqual(Array(4).fill(old.reference));
  expect(withdrawn).toBeGreaterThan(0);
  expect(carryingOn).toEqual([recent.reference]);
  await inTarget(async (manager) => {
    const ofOld = (from) =>
      manager.query(`SELECT 1 FROM ${from} AND case_id = $1`, [old.reference]);
    expect(await ofOld('deliveries WHERE due_at IS NOT NULL')).toEqual([]);
    expect(await ofOld(`ledger_entries WHERE text LIKE '%stopped-by-restore%'`)).toHaveLength(4);
    await verifyDatabase(manager);
  });
});

test('a file that is cut short, damaged, newer or will not load changes nothing', async () => {
  await world.report();
  await save();
  const whole = readFileSync(file);
  const edited = (from, to) => gzipSync(gunzipSync(whole).toString().replace(from, to));
  const flipped = Buffer.from(whole);
  flipped[whole.length - 6] ^= 1;
  for (const [bytes, message] of [
    [whole.subarray(0, -100), 'cut short'],
    [edited('{"end":true}\n', ''), 'cut short'],
    [flipped, 'damaged'],
    [edited('"migrations":[', '"migrations":["Later1898675200000",'), 'newer release'],
    [edited('"table":"spills"', '"table":"leaks"'), 'leaks.reference'],
    ['town: chicopee', 'not a Spillway backup'],
  ]) {
    writeFileSync(file, bytes);
    await expect(restore()).rejects.toThrow(message);
  }
  expect(await inTarget(everyRow)).toEqual({});
  await expect(save()).rejects.toThrow('is not a backup');
});

test('an older backup waits for the service to stop, then is brought up to date', async () => {
  const older = await freshDatabase();
  const database = await Database.open({ ...at(older.env), migrations: migrations.slice(0, 1) });
  await database.manager.query(`INSERT INTO rosters VALUES ('chicopee', NULL, '[]', '{}')`);
  await database.close();
  await save(older.env).finally(older.drop);

  const service = await serve(target.env);
  const refused = await spillway(target.env, 'restore', file).finally(service.stop);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('in use') });

  expect((await spillway(target.env, 'restore', file)).stdout).toContain('Restored');
  expect(await inTarget((manager) => manager.query('SELECT record_calls FROM rosters'))).toEqual([
    { record_calls: false },
  ]);
});

const numberOf = (reference) => Number(reference.split('-').at(-1));
const nextNumberIn = (env) =>
  Database.alone(at(env), async (manager) => {
    return Number((await manager.query(`SELECT nextval('case_numbers')`))[0].nextval);
  });

test('a restore skips the numbers given out since the backup, and more the older it is', async () => {
  await save();
  const lost = await world.report();
  world.clock.time = new Date('2026-12-05T09:20:00-05:00');
  const { nextCaseNumber } = await restore();
  expect(nextCaseNumber).toBeGreaterThanOrEqual(numberOf(lost.reference) + 10_000 + 10 * 24 * 60);
  expect(await nextNumberIn(target.env)).toBe(nextCaseNumber);
});

test('a restore goes past a large import, an earlier restore and a case that it is told of', async () => {
  await world.start({ BACKUP_DIR: folder });
  await save();
  await world.sql(`SELECT setval('case_numbers', 5000000)`);
  const lost = await world.report();

  const restoreAfresh = async (...flags) => {
    const { env, drop } = await freshDatabase();
    try {
      expect(await spillway(env, 'restore', file, ...flags)).toMatchObject({ status: 0 });
      return await nextNumberIn(env);
    } finally {
      await drop();
    }
  };
  const first = await restoreAfresh();
  expect(first).toBeGreaterThan(numberOf(lost.reference));
  expect(await restoreAfresh()).toBeGreaterThan(first + 10_000);
  expect(await restoreAfresh('--last-case', 'E-20000000')).toBeGreaterThan(20_000_000);
  const held = await spillway(target.env, 'restore', file, '--last-case', '2026-0482913');
  expect(held).toMatchObject({ status: 1, stderr: expect.stringContaining('--last-case must') });
});

test('a backup stops at the floor of free space, and leaves nothing behind', async () => {
  const MB = 2 ** 20;
  const { statfs } = fs;
  const leaveFree = (isFull) => {
    jest.spyOn(fs, 'statfs').mockImplementation(async (path) => {
      return isFull(path) ? { bsize: MB, blocks: 10_000, bavail: 1024 } : statfs(path);
    });
    syncBuiltinESMExports();
  };
  const attempt = () => backUp(at(live()), file, world.clock.now(), { keepFloor: true });
  try {
    leaveFree((path) => path === folder);
    await expect(attempt()).rejects.toThrow('is too full');
    leaveFree(() => true);
    await expect(attempt()).rejects.toThrow(live().DATABASE_URL ? 'is too full' : 'MB free');
  } finally {
    jest.restoreAllMocks();
    syncBuiltinESMExports();
  }
  expect(readdirSync(folder)).toEqual([]);
});

test('a file that does not read back whole never takes the place of the last one', async () => {
  await save();
  const before = readFileSync(file);
  async function* withNoEnd() {
    yield [{ spillwayBackup: 1, takenAt: '', migrations: [] }];
  }
  await expect(writeBackup(file, withNoEnd(), {})).rejects.toThrow('could not be read back');
  expect(readdirSync(folder)).toEqual(['town.backup']);
  expect(readFileSync(file)).toEqual(before);
});
