import type { OnApplicationShutdown } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { Chore } from '../clock/chore.js';
import { OnEvent } from '../events/events.js';
import { type SendPool, SendsDue } from './send-pool.js';

/** Background work that finds what is due and starts it in the pool. */
export abstract class SendWorker extends Chore implements OnApplicationShutdown {
  protected abstract readonly pool: SendPool;

  /** A commit wakes its own instance. The interval finds retries, and what a dead instance left. */
  @OnEvent(SendsDue)
  @Interval(250)
  poll(): Promise<void> {
    this.pool.abortOverdue();
    return this.run();
  }

  /** Keeps sending until the last request is answered, which is after other chores stop. */
  override onModuleDestroy(): Promise<void> {
    return Promise.resolve();
  }

  async onApplicationShutdown(): Promise<void> {
    await super.onModuleDestroy();
    await this.pool.finish();
  }
}
