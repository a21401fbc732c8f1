import { afterEach, beforeEach, describe } from '@jest/globals';
import { Database } from '../../src/platform/database/database.js';
import { freshDatabase } from '../support/database.js';
import { Notes1700000000000 } from './notes.js';

const onServer = Boolean(process.env.TEST_DATABASE_URL);
export const describeEmbedded = onServer ? describe.skip : describe;
export const describeServer = onServer ? describe : describe.skip;

/** Gives each test its own database, and clears away whatever the test opened. */
export function databasePerTest() {
  let fresh;
  let cleanups;
  const fixture = {
    env: undefined,
    errors: [],
    afterwards: (cleanup) => cleanups.unshift(cleanup),
    async open(options = {}) {
      const database = await Database.open({
        url: fresh.env.DATABASE_URL,
        dataDir: fresh.env.DATA_DIR,
        migrations: [Notes1700000000000],
        onError: (error) => fixture.errors.push(error),
        ...options,
      });
      fixture.afterwards(() => database.close());
      return database;
    },
  };
  beforeEach(async () => {
    fresh = await freshDatabase();
    cleanups = [fresh.drop];
    fixture.env = fresh.env;
    fixture.errors = [];
  });
  afterEach(async () => {
    for (const cleanup of cleanups) await cleanup();
  });
  return fixture;
}

/** A promise that the test settles when it chooses. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}
