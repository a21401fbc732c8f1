import { randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  statfsSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { Database } from '../../src/platform/database/database.js';
import { shipped } from '../../src/platform/files/shipped.js';

const server = process.env.TEST_DATABASE_URL;

/** A database is a thousand files, which are far quicker to copy, sync and remove in memory. */
const MEMORY = '/dev/shm';
const freeBytes = ({ bavail, bsize }) => bavail * bsize;
const parent = existsSync(MEMORY) && freeBytes(statfsSync(MEMORY)) > 2 ** 30 ? MEMORY : tmpdir();
export const newDataDir = () => mkdtempSync(join(parent, 'spillway-test-'));

/** A new, empty database: embedded, or on the server that TEST_DATABASE_URL names. */
export async function freshDatabase(): Promise<{
  env: { DATA_DIR: string; DATABASE_URL?: string };
  drop(): Promise<void>;
}> {
  const DATA_DIR = newDataDir();
  if (!server) {
    cpSync(await emptyEmbedded(), DATA_DIR, { recursive: true });
    return { env: { DATA_DIR }, drop: async () => remove(DATA_DIR) };
  }

  const name = `spillway_test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`CREATE DATABASE ${name}`);
  const url = new URL(server);
  url.pathname = name;
  return {
    env: { DATA_DIR, DATABASE_URL: url.href },
    async drop() {
      remove(DATA_DIR);
      await onServer(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    },
  };
}

/** Initialising takes seconds and copying does not, so one is kept for each PGlite version. */
async function emptyEmbedded() {
  const { dependencies } = createRequire(import.meta.url)('#package.json');
  const kept = shipped('node_modules/.cache/spillway', dependencies['@electric-sql/pglite']);
  if (existsSync(kept)) return kept;

  mkdirSync(dirname(kept), { recursive: true });
  const dataDir = mkdtempSync(`${kept}-`);
  try {
    const database = await Database.open({ dataDir, onError: console.error });
    await database.manager.query('DROP TABLE migrations');
    await database.close();
    renameSync(dataDir, kept);
  } catch (error) {
    // Another test file may have got there first.
    if (!existsSync(kept)) throw error;
  } finally {
    remove(dataDir);
  }
  return kept;
}

async function onServer(sql) {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

function remove(folder) {
  rmSync(folder, { recursive: true, force: true });
}
