import { getMetadataArgsStorage } from 'typeorm';
import { migrations } from '../migrations/index.js';
import './app.module.js';
import type { Platform } from './app.module.js';
import { Clock } from './clock/clock.js';
import { Database } from './database/database.js';
import { Log } from './log/log.js';
import { Lexicon } from './materials/lexicon.js';
import { Rulebook } from './rulebook/rulebook.js';
import type { Settings } from './settings/settings.js';

export async function openPlatform(
  settings: Settings,
  clock = new Clock(),
  log = new Log(),
): Promise<Platform> {
  const rulebook = Rulebook.load(settings.configDir);
  const database = await Database.open({
    url: settings.databaseUrl,
    dataDir: settings.dataDir,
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
