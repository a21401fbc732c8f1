import { once } from 'node:events';
import { ModulesContainer } from '@nestjs/core';
import { BackgroundJob } from '../../src/platform/jobs/background-job.js';
import { Settings } from '../../src/platform/settings/settings.js';
import { startService } from '../../src/start-service.js';
import { remember } from './remember.js';

const NEST_MODULES = ['InternalCoreModule', 'DiscoveryModule'];

/** The real service, without its timers. Booting takes longer than most tests, so it can start again. */
export class Service {
  app;
  warnings;
  jobs;
  private instances;
  private forget;
  private isRunning = true;

  static async boot(platform) {
    const service = Object.assign(new Service(), await startService(platform, false));
    const modules = [...service.app.get(ModulesContainer).values()];
    const all = modules.flatMap(({ providers, controllers, injectables, name }) =>
      [...providers.values(), ...controllers.values(), ...injectables.values()].map(
        ({ instance, metatype }) => ({
          instance,
          isOurs: metatype && !NEST_MODULES.includes(name),
        }),
      ),
    );
    const select = (wanted) => [
      ...new Set(all.filter(({ isOurs }) => !!isOurs === wanted).map(({ instance }) => instance)),
    ];
    service.instances = select(true);
    service.jobs = service.instances.filter((it) => it instanceof BackgroundJob);
    // Unlike the rest of the platform, the settings are this service's own, and a test may change one.
    service.forget = remember([...service.instances, service.app.get(Settings)], select(false));
    return service;
  }

  /** As Nest shuts down: the jobs, then the requests under way, then the sends. */
  async stop() {
    if (!this.isRunning) return;
    this.isRunning = false;
    for (const instance of this.instances) await instance.onModuleDestroy?.();
    const server = this.app.getHttpServer();
    const stalled = setTimeout(() => server.closeAllConnections(), 3000);
    await once(server.close(), 'close');
    clearTimeout(stalled);
    for (const instance of this.instances) await instance.onApplicationShutdown?.();
  }

  /** On a new port, with its memory as it was just after it booted. */
  async startAgain() {
    this.forget();
    const server = this.app.getHttpServer();
    await once(server.listen(0, '127.0.0.1'), 'listening');
    this.app.get(Settings).port = server.address().port;
    this.isRunning = true;
  }
}
