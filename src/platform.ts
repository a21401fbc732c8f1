import { Alert } from './alerts/alert.entity.js';
import { ApiToken } from './accounts/api-token.entity.js';
import { migrations } from '../migrations/index.js';
import { Clock } from './clock/clock.js';
import { Database } from './database/database.js';
import { Roster } from './directory/roster.entity.js';
import { Duty } from './duties/duty.entity.js';
import { Log } from './log/log.js';
import { Lexicon } from './materials/lexicon.js';
import { Delivery } from './outbox/delivery.entity.js';
import { FlaggedAddress } from './outbox/flagged-address.entity.js';
import { Rulebook } from './rulebook/rulebook.js';
import type { Settings } from './settings/settings.js';
import { Confirmation } from './spills/confirmation.entity.js';
import { Report } from './spills/report.entity.js';
import { Spill } from './spills/spill.entity.js';

const entities = [
  Alert,
  ApiToken,
  Confirmation,
  Delivery,
  Duty,
  FlaggedAddress,
  Report,
  Roster,
  Spill,
];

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
