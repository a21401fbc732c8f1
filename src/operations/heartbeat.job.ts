import { Injectable } from '@nestjs/common';
import { MINUTE, SECOND } from '../platform/clock/clock.js';
import { BackgroundJob } from '../platform/jobs/background-job.js';
import { Settings } from '../platform/settings/settings.js';
import { HealthChecks } from './health-checks.service.js';

/** Spillway cannot say that it is down. An outside service says so when this goes quiet. */
@Injectable()
export class Heartbeat extends BackgroundJob {
  readonly intervalMs = MINUTE;

  constructor(
    private readonly settings: Settings,
    private readonly checks: HealthChecks,
  ) {
    super();
  }

  protected async work(): Promise<void> {
    const { heartbeatUrl } = this.settings;
    if (!heartbeatUrl || (await this.checks.flow()).stalled) return;
    const response = await fetch(heartbeatUrl, { signal: AbortSignal.timeout(10 * SECOND) });
    await response.body?.cancel();
    if (!response.ok) this.log.warn('The heartbeat was refused', { status: response.status });
  }
}
