import { Injectable } from '@nestjs/common';
import { MINUTE } from '../platform/clock/clock.js';
import { BackgroundJob } from '../platform/jobs/background-job.js';
import { Settings } from '../platform/settings/settings.js';
import { Directory } from '../town/directory/directory.service.js';
import { fetchProblem } from './fetch-problem.js';
import { HealthChecks } from './health-checks.service.js';
import { nameTests } from './setup/setup-test.entity.js';
import { SetupTests } from './setup/setup-tests.service.js';

/** Spillway cannot say that it is down. An outside service says so when this goes quiet. */
@Injectable()
export class Heartbeat extends BackgroundJob {
  readonly intervalMs = MINUTE;

  constructor(
    private readonly directory: Directory,
    private readonly settings: Settings,
    private readonly checks: HealthChecks,
    private readonly tests: SetupTests,
  ) {
    super();
  }

  protected async work(): Promise<void> {
    const { heartbeatUrl } = this.settings;
    // A live town that has been started on an empty database must not look well.
    if (!heartbeatUrl || (await this.directory.inPractice())) return;
    const problem = (await this.checks.flow()).stalled
      ? 'Sending has stalled, so no heartbeat was sent.'
      : await fetchProblem(heartbeatUrl);
    if (problem) this.log.warn('The heartbeat did not go', { problem });
    await this.tests.record(nameTests(this.settings).monitoring, problem);
  }
}
