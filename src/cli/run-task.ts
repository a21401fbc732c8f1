import { NestFactory } from '@nestjs/core';
import { text } from 'node:stream/consumers';
import { AppModule, type Platform } from '../app.module.js';
import { Opening, openPlatform } from '../open-platform.js';
import { Clock } from '../platform/clock/clock.js';
import { DatabaseInUseError } from '../platform/database/in-use.js';
import { Log } from '../platform/log/log.js';
import type { Settings } from '../platform/settings/settings.js';
import { askService } from './control-server.js';
import { outputOf, perform, type TaskInput, type TaskName } from './tasks.js';

interface Tasks {
  run: <Name extends TaskName>(name: Name, input: TaskInput<Name>) => Promise<string>;
  stream: <Name extends TaskName>(name: Name, input: TaskInput<Name>) => AsyncIterable<string>;
  /** This command has the embedded database to itself, so no service is running. */
  alone: boolean;
}

/** Runs tasks on the database, or through the service if that holds it. */
export async function withTasks<Result>(
  settings: Settings,
  use: (tasks: Tasks) => Promise<Result>,
  opening: Opening = {},
): Promise<Result> {
  let platform: Platform;
  try {
    platform = await openPlatform(settings, new Clock(), new Log(), opening);
  } catch (error) {
    if (!(error instanceof DatabaseInUseError)) throw error;
    const stream: Tasks['stream'] = (name, input) => askService(settings, name, input, error);
    return use({ run: (name, input) => text(stream(name, input)), stream, alone: false });
  }
  try {
    const module = AppModule.on(platform, { timers: false });
    const options = { logger: false, abortOnError: false } as const;
    const app = await NestFactory.createApplicationContext(module, options);
    const tasks: Tasks = {
      run: (name, input) => perform(app, name, input),
      stream: (name, input) => outputOf(app, name, input),
      alone: platform.database.embedded,
    };
    return await use(tasks).finally(() => app.close());
  } finally {
    await platform.database.close();
  }
}
