import { afterEach, beforeEach } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { migrations } from '../../migrations/index.js';
import { restoreInto } from '../../src/operations/backup/restore.js';
import { shipped } from '../../src/platform/files/shipped.js';
import { startEarlyPlatform } from '../../src/early-platform.js';
import { openPlatform } from '../../src/open-platform.js';
import { Settings } from '../../src/platform/settings/settings.js';
import { freshDatabase, newDataDir } from '../support/database.js';

export const RELEASES = readdirSync(shipped('test/releases'))
  .filter((name) => /^\d+$/.test(name))
  .map((name) => {
    const file = (...path) => shipped('test/releases', name, ...path);
    return { name, file, facts: JSON.parse(readFileSync(file('facts.json'), 'utf8')) };
  });

/** Not by the command, which reads the real clock and would find every alert long past. */
export async function restoreBackup({ file, facts }, { DATABASE_URL: url, DATA_DIR: dataDir }) {
  const target = { url, dataDir, migrations, onError: console.error };
  await restoreInto(target, file('town.backup'), new Date(facts.now));
}

export const BACKUP = { name: 'backup', make: freshDatabase, fill: restoreBackup };

export const DATA_FOLDER = {
  name: 'data folder',
  async make() {
    const DATA_DIR = newDataDir();
    return { env: { DATA_DIR }, drop: async () => rmSync(DATA_DIR, { recursive: true }) };
  },
  async fill({ file }, { DATA_DIR }) {
    const input = brotliDecompressSync(readFileSync(file('data.tar.br')));
    execFileSync('tar', ['-xf', '-', '-C', DATA_DIR], { input });
  },
};

/**
 * Puts each test's world on what a release stored, at the moment it was stored. Call it after
 * `useWorld`. The service is left stopped, so that a test can first see what migrating alone did.
 */
export function useStored(world, release, source) {
  const { facts, file } = release;
  let usual, database;

  beforeEach(async () => {
    usual = world.platform;
    database = await source.make();
    await source.fill(release, database.env);
    await world.stop();
    world.clock.time = new Date(facts.now);
    world.token = facts.token;
    const early = await startEarlyPlatform(Settings.load(database.env));
    world.platform = await openPlatform(early, world.clock, usual.log);
  });

  afterEach(async () => {
    if (world.platform !== usual) await world.platform.database.close();
    world.platform = usual;
    await database.drop();
  });

  return {
    get env() {
      return database.env;
    },
    async serve() {
      await replaceEverywhere(world, facts.receiversUrl, world.receivers.url);
      await world.start({ PUBLIC_URL: facts.publicUrl, CONFIG_DIR: file('config') });
    },
  };
}

/** In whichever columns hold it, so that a contact has one address in rosters and in messages. */
async function replaceEverywhere(world, from, to) {
  const columns = await world.sql(`
    SELECT table_name AS "table", column_name AS name, udt_name AS type
    FROM information_schema.columns
    WHERE table_schema = 'public' AND table_name NOT LIKE 'ledger%' AND is_generated = 'NEVER'
      AND udt_name IN ('text', '_text', 'json', 'jsonb')`);
  for (const { table, name, type } of columns) {
    await world.sql(
      `UPDATE "${table}" SET "${name}" = replace("${name}"::text, $1, $2)::${type}
       WHERE strpos("${name}"::text, $1) > 0`,
      [from, to],
    );
  }
}
