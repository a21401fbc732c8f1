import { NestFactory } from '@nestjs/core';
import { AppModule } from '../app.module.js';
import { DatabaseInUseError } from '../database/in-use.js';
import { openPlatform, type Platform } from '../platform.js';
import type { Settings } from '../settings/settings.js';
import { askService } from './side-door.js';
import { perform, type TaskName } from './tasks.js';

export async function runTask(settings: Settings, name: TaskName, input: unknown): Promise<string> {
  let platform: Platform;
  try {
    platform = await openPlatform(settings);
  } catch (error) {
    if (!(error instanceof DatabaseInUseError)) throw error;
    return askService(settings, name, input, error);
  }
  try {
    const module = AppModule.on(platform, { timers: false });
    const options = { logger: false, abortOnError: false } as const;
    const app = await NestFactory.createApplicationContext(module, options);
    return await perform(app, name, input).finally(() => app.close());
  } finally {
    await platform.database.close();
  }
}
