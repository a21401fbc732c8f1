import { text } from 'node:stream/consumers';
import { type EarlyPlatform, startEarlyPlatform } from '../early-platform.js';
import type { Opening } from '../open-platform.js';
import { DatabaseInUseError } from '../platform/database/in-use.js';
import type { Settings } from '../platform/settings/settings.js';
import { askService } from './control-client.js';
import type { TaskInput, TaskName } from './tasks.js';

interface Tasks {
  run: <Name extends TaskName>(name: Name, input: TaskInput<Name>) => Promise<string>;
  stream: <Name extends TaskName>(name: Name, input: TaskInput<Name>) => AsyncIterable<string>;
  /** This command has the embedded database to itself, so no service is running. */
  alone: boolean;
}

/** Runs tasks on the database, or through the service if that holds it. */
export async function withTasks<T>(
  settings: Settings,
  use: (tasks: Tasks) => Promise<T>,
  opening: Opening = {},
): Promise<T> {
  const useStream = (stream: Tasks['stream'], alone: boolean) =>
    use({ run: (name, input) => text(stream(name, input)), stream, alone });
  let early: EarlyPlatform;
  try {
    early = await startEarlyPlatform(settings);
  } catch (error) {
    if (!(error instanceof DatabaseInUseError)) throw error;
    return useStream((name, input) => askService(settings, name, input, error), false);
  }
  // Only now, since loading the service's code takes far longer than handing a task to it.
  const { withApplication } = await import('./application.js');
  const { outputOf } = await import('./tasks.js');
  return withApplication(early, opening, (app) =>
    useStream((name, input) => outputOf(app, name, input), !settings.databaseUrl),
  );
}
