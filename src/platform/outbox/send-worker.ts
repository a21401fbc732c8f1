import type { OnApplicationShutdown } from '@nestjs/common';
import { OnEvent } from '../events/events.service.js';
import { BackgroundJob } from '../jobs/background-job.js';
import { type SendPool, SendsDue } from './send-pool.service.js';

/** Background work that finds what is due and starts it in the pool. */
export abstract class SendWorker extends BackgroundJob implements OnApplicationShutdown {
  /** A commit wakes its own instance. The interval finds retries, and what a dead instance left. */
  readonly intervalMs = 250;
  protected abstract readonly pool: SendPool;

  @OnEvent(SendsDue)
  override run(): Promise<void> {
    this.pool.abortOverdue();
    return super.run();
  }

  /** Keeps sending until the last request is answered, which is after other jobs stop. */
  override onModuleDestroy(): Promise<void> {
    return Promise.resolve();
  }

  async onApplicationShutdown(): Promise<void> {
    await this.stop();
    await this.pool.finish();
  }
}
