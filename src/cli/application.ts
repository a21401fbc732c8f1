import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { AppModule } from '../app.module.js';
import type { EarlyPlatform } from '../early-platform.js';
import { type Opening, openPlatform } from '../open-platform.js';
import { Clock } from '../platform/clock/clock.js';
import { Log } from '../platform/log/log.js';

/** The service's providers for the length of one command, with no server and no timers. */
export async function withApplication<T>(
  early: EarlyPlatform,
  opening: Opening,
  use: (app: INestApplicationContext) => Promise<T>,
): Promise<T> {
  const platform = await openPlatform(early, new Clock(), new Log(), opening);
  try {
    const module = AppModule.on(platform, { timers: false });
    const options = { logger: false, abortOnError: false } as const;
    const app = await NestFactory.createApplicationContext(module, options);
    return await use(app).finally(() => app.close());
  } finally {
    await platform.database.close();
  }
}
