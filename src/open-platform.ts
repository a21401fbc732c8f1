import { getMetadataArgsStorage } from 'typeorm';
import { migrations } from '../migrations/index.js';
import './app.module.js';
import type { Platform } from './app.module.js';
import type { EarlyPlatform } from './early-platform.js';
import { Lexicon } from './materials/lexicon/lexicon.js';
import { Clock } from './platform/clock/clock.js';
import { Database, type Options } from './platform/database/database.js';
import { Log } from './platform/log/log.js';

export type Opening = Pick<Options, 'mayWait' | 'mayMigrate'>;

export async function openPlatform(
  { settings, rulebook, engine }: EarlyPlatform,
  clock = new Clock(),
  log = new Log(),
  opening: Opening = {},
): Promise<Platform> {
  const database = await Database.open({
    url: settings.databaseUrl,
    dataDir: settings.dataDir,
    engine,
    ...opening,
    // Importing the modules has declared every entity that they use.
    entities: getMetadataArgsStorage().tables.map(({ target }) => target),
    migrations,
    onError: (error) => log.error('The database reported a fault', error),
  });
  try {
    return { settings, clock, log, rulebook, database, lexicon: Lexicon.load() };
  } catch (error) {
    await database.close();
    throw error;
  }
}
