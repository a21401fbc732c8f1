import { Injectable } from '@nestjs/common';
import { RateLimits } from '../../platform/web/rate-limits.service.js';
import { Drills } from '../../alerts/drills/drills.service.js';
import { Clock } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { ConflictError } from '../../platform/errors/domain-error.js';
import { Settings } from '../../platform/settings/settings.js';
import { unguessable } from '../../platform/text/secrets.js';
import { OPERATOR } from '../../town/directory/roster-draft.js';
import { Town } from '../../town/rulebook/town.js';
import { fetchProblem } from '../fetch-problem.js';
import { nameSkip } from './setup-tasks.service.js';
import { nameTests, SetupTest } from './setup-test.entity.js';

export const echoPath = (secret: string) => `/health/echo/${secret}`;

const ONE_PRESS = { name: 'setup tests', count: 1, minutes: 1 / 6 };

/** The tests on the task list. Each does the real thing, by the path that an alert would take. */
@Injectable()
export class SetupTests {
  constructor(
    private readonly database: Database,
    private readonly drills: Drills,
    private readonly limits: RateLimits,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** The secret is in the database, so any instance of this installation answers, and no other does. */
  async testAddress(): Promise<void> {
    const { manager } = this.database;
    const secret = unguessable();
    await this.record(`echo-${secret}`, null);
    const problem = await fetchProblem(this.settings.link(echoPath(secret)), secret);
    await manager.delete(SetupTest, `echo-${secret}`);
    await this.record(
      nameTests(this.settings).address,
      problem && `The test did not get through. ${problem}`,
    );
  }

  isExpected(secret: string): Promise<boolean> {
    return this.database.manager.existsBy(SetupTest, { name: `echo-${secret}` });
  }

  async testSending(task: 'email' | 'telephone', town: Town, by: string, address: string) {
    if (!(task === 'email' ? this.settings.mail : this.settings.twilio)) {
      throw new ConflictError('This is not set up yet, so there is nothing to test.');
    }
    // Only the latest test counts, so a second press must not make the first message useless.
    if (!(await this.limits.allow(this.database.manager, ONE_PRESS, address))) return;
    const addresses = task === 'email' ? { email: address } : { voice: address, sms: address };
    const contact = { id: nameTests(this.settings)[task], name: by, ...addresses };
    await this.drills.startTest(town.id, { agency: OPERATOR, step: 0 }, contact, by);
  }

  async skip(town: Town, task: string, isSkipped: boolean): Promise<void> {
    if (isSkipped) await this.record(nameSkip(town, task), null);
    else await this.database.manager.delete(SetupTest, nameSkip(town, task));
  }

  async record(name: string, problem: string | null): Promise<void> {
    await this.database.manager.upsert(SetupTest, { name, problem, testedAt: this.clock.now() }, [
      'name',
    ]);
  }
}
