import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { Chore } from '../clock/chore.js';
import { MINUTE, SECOND } from '../clock/clock.js';
import { Log } from '../log/log.js';
import { Settings } from '../settings/settings.js';
import { Vitals } from './vitals.js';

/** Spillway cannot say that it is down. An outside service says so when this goes quiet. */
@Injectable()
export class Heartbeat extends Chore {
  constructor(
    private readonly settings: Settings,
    private readonly vitals: Vitals,
    protected readonly log: Log,
  ) {
    super();
  }

  @Interval(MINUTE)
  poll(): Promise<void> {
    return this.run();
  }

  protected async work(): Promise<void> {
    const { heartbeatUrl } = this.settings;
    if (!heartbeatUrl || (await this.vitals.flow()).stalled) return;
    const response = await fetch(heartbeatUrl, { signal: AbortSignal.timeout(10 * SECOND) });
    await response.body?.cancel();
    if (!response.ok) this.log.warn('The heartbeat was refused', { status: response.status });
  }
}
