import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Lexicon } from '../materials/lexicon/lexicon.js';
import { printTasks } from '../operations/setup/task.js';
import { listTasks } from '../operations/setup/list-tasks.js';
import type { Settings } from '../platform/settings/settings.js';
import { Rulebook } from '../town/rulebook/rulebook.js';

/** Loading is the check: each file throws, with its name and line, if anything in it is wrong. */
export async function check(settings: Settings): Promise<void> {
  const { towns } = Rulebook.load(settings.configDir);
  Lexicon.load();
  console.log(`Database: ${settings.databaseUrl ? 'PostgreSQL server' : settings.dataDir}`);
  for (const { name, clocks, examples } of towns) {
    const count = Object.keys(clocks).length;
    console.log(
      `${name}: ${count} clocks, and all ${examples.length} worked examples come out right`,
    );
  }
  console.log(`The settings and town files are in order.\n\n${await listSetup(settings)}`);
}

/** It neither makes a database nor migrates one, since the last release may still be running on it. */
async function listSetup(settings: Settings): Promise<string> {
  if (!settings.databaseUrl && !existsSync(join(settings.dataDir, 'database')))
    return listUnstarted(settings);
  const { withTasks } = await import('./run-task.js');
  try {
    return await withTasks(settings, ({ run }) => run('check', undefined), { mayMigrate: false });
  } catch (error) {
    return `The database was not read, so this list goes by the settings alone. ${(error as Error).message}\n\n${listUnstarted(settings)}`;
  }
}

function listUnstarted(settings: Settings): string {
  return printTasks(
    null,
    listTasks({ settings, town: null, live: false, faults: [], layers: [], skipped: [] }),
  );
}
