import type { Engine } from './database/engine.js';
import { startEngine } from './database/start-engine.js';
import { Rulebook } from './rulebook/rulebook.js';
import type { Settings } from './settings/settings.js';

/** The part of the platform that needs neither Nest nor TypeORM, and so need not wait for them. */
export interface Groundwork {
  settings: Settings;
  rulebook: Rulebook;
  engine: Engine;
}

export async function layGroundwork(settings: Settings): Promise<Groundwork> {
  // First, so that a bad town file leaves the data untouched.
  const rulebook = Rulebook.load(settings.configDir);
  const engine = await startEngine({ url: settings.databaseUrl, dataDir: settings.dataDir });
  return { settings, rulebook, engine };
}
