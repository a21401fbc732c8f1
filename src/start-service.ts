import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { AddressInfo } from 'node:net';
import { AppModule, type Platform } from './app.module.js';
import { CaseSweep } from './cases/sweep.job.js';
import { configureHttp } from './platform/web/http.js';
import { ContactsLoader } from './town/directory/contacts-loader.service.js';
import { Directory } from './town/directory/directory.service.js';
import { markPractice } from './town/directory/mark-practice.js';

export interface Service {
  app: NestExpressApplication;
  warnings: string[];
}

export async function startService(platform: Platform, timers = true): Promise<Service> {
  const { settings, log } = platform;
  const app = await NestFactory.create<NestExpressApplication>(AppModule.on(platform, { timers }), {
    abortOnError: false,
    bodyParser: false,
    logger: {
      log: () => undefined,
      warn: (message: string) => log.warn(message),
      error: (error: unknown) => log.error('A background task failed', error),
    },
  });
  app.use(markPractice(app.get(Directory)));
  configureHttp(app);
  try {
    const warnings = await app.get(ContactsLoader).warnings();
    await app.get(CaseSweep).recountRunningClocks();
    await app.listen(settings.port, settings.host);
    settings.port = (app.getHttpServer().address() as AddressInfo).port;
    return { app, warnings };
  } catch (error) {
    await app.close();
    throw error;
  }
}
