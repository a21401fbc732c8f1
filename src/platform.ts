import { migrations } from '../migrations/index.js';
import { Clock } from './clock/clock.js';
import { Database } from './database/database.js';
import { entities } from './entities.js';
import { Log } from './log/log.js';
import { Lexicon } from './materials/lexicon.js';
import { Rulebook } from './rulebook/rulebook.js';
import type { Settings } from './settings/settings.js';

/** What every part of the service stands on. Whoever opens it closes its database. */
export interface Platform {
  settings: Settings;
  clock: Clock;
  log: Log;
  rulebook: Rulebook;
  lexicon: Lexicon;
  database: Database;
}

export async function openPlatform(
  settings: Settings,
  clock = new Clock(),
  log = new Log(),
): Promise<Platform> {
  const rulebook = Rulebook.load(settings.configDir);
  const database = await Database.open({
    url: settings.databaseUrl,
    dataDir: settings.dataDir,
    entities,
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
