import { statSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { migrations } from '../../migrations/index.js';
import { backUp } from '../operations/backup/backup.js';
import { restoreInto } from '../operations/backup/restore.js';
import { Clock } from '../platform/clock/clock.js';
import type { Options } from '../platform/database/database.js';
import type { Settings } from '../platform/settings/settings.js';

function databaseOptions({ databaseUrl: url, dataDir }: Settings): Options {
  // A lost connection also fails the query in hand, whose message is the one to show.
  return { url, dataDir, migrations, onError: () => undefined };
}

export async function backup(settings: Settings, file: string): Promise<void> {
  // The service may be running on this machine, and its alerts come first.
  setPriority(constants.priority.PRIORITY_LOW);
  await backUp(databaseOptions(settings), file, new Clock().now());
  const megabytes = Math.max(statSync(file).size / 1e6, 0.1).toFixed(1);
  console.log(`Backed up to ${file} (${megabytes} MB). It holds personal details and secrets.`);
}

export async function restore(settings: Settings, file: string): Promise<void> {
  const { takenAt, stopped, withdrawn, callsEnded, carryingOn } = await restoreInto(
    databaseOptions(settings),
    file,
    new Clock().now(),
  );
  console.log(`Restored the backup taken at ${takenAt}.`);
  if (stopped.length > 0) {
    console.log('These unanswered alerts are over a day old, and will page nobody:');
    for (const { caseId, agency } of stopped) console.log(`  ${caseId} ${agency}`);
  }
  if (withdrawn > 0) console.log(`Old messages and reminders withdrawn: ${withdrawn}.`);
  if (callsEnded > 0) console.log(`Old hotline calls ended with no alert: ${callsEnded}.`);
  if (carryingOn.length > 0) {
    console.log(`Unanswered alerts carry on once the service starts: ${carryingOn.join(', ')}.`);
  }
}
