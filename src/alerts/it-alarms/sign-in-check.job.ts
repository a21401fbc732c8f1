import { Injectable } from '@nestjs/common';
import { Clock, later, MINUTE } from '../../platform/clock/clock.js';
import { Database } from '../../platform/database/database.js';
import { BackgroundJob } from '../../platform/jobs/background-job.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { type Channel, CHANNELS } from '../../platform/outbox/delivery.entity.js';
import { describeProblem, senderFaultIn } from '../../platform/outbox/outcome.js';
import { SenderFailing } from '../../platform/outbox/outcomes.service.js';
import { updateSenderFaults } from '../../platform/outbox/sender-faults.js';
import { Senders } from '../../platform/outbox/senders/senders.service.js';
import { Directory } from '../../town/directory/directory.service.js';
import { ItAlarm } from './it-alarm.service.js';

const INTERVAL = 15 * MINUTE;

/** Secrets expire and accounts lapse. This finds that out before a spill does, and sends nothing. */
@Injectable()
export class SignInCheck extends BackgroundJob {
  readonly intervalMs = MINUTE;
  private checkedAt: Date | undefined;

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly directory: Directory,
    private readonly senders: Senders,
    private readonly alarm: ItAlarm,
    private readonly clock: Clock,
  ) {
    super();
  }

  protected async work(): Promise<void> {
    const now = this.clock.now();
    const { checkedAt } = this;
    if (!this.directory.isLive) return;
    if (checkedAt && checkedAt <= now && now < later(checkedAt, INTERVAL)) return;
    this.checkedAt = now;
    await this.each([...CHANNELS], (channel) => this.check(channel));
  }

  private async check(channel: Channel): Promise<void> {
    const outcome = await this.senders.signIn(channel);
    if (!outcome) return;
    const attempt = { to: { channel }, outcome };
    await updateSenderFaults(this.database.manager, [attempt], this.clock.now());
    if (!senderFaultIn(outcome)) return;
    for (const { town } of await this.directory.rosters()) {
      await this.ledger.withTown(town, (file) =>
        this.alarm.senderFails(new SenderFailing(file, channel, describeProblem(outcome))),
      );
    }
  }
}
