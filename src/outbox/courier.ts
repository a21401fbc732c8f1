import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { Chore } from '../clock/chore.js';
import { Clock, later, SECOND } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { Log } from '../log/log.js';
import { laneOf, type LeasedDelivery } from './delivery.entity.js';
import { leaseDue } from './lease.js';
import { Outcomes } from './outcomes.js';
import { SEND_TIMEOUT } from './senders/sender.js';
import { Senders } from './senders/senders.js';

const LEASE = SEND_TIMEOUT + 5 * SECOND;

interface Attempt {
  lane: string;
  deadline: Date;
  abort: AbortController;
  finished: Promise<void>;
}

/** Leases due deliveries and sends each on its own, with no transaction open. */
@Injectable()
export class Courier implements OnApplicationShutdown {
  private readonly attempts = new Set<Attempt>();
  private readonly leasing = new Chore(
    () => this.sendDue(),
    (error) => this.log.error('Could not read the outbox', error),
  );

  constructor(
    private readonly database: Database,
    private readonly senders: Senders,
    private readonly outcomes: Outcomes,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  readonly wake = (): void => void this.leasing.run();

  /** A commit wakes its own instance. This finds retries, and what a dead instance left. */
  @Interval(250)
  poll(): Promise<void> {
    const now = this.clock.now();
    for (const { deadline, abort } of this.attempts) if (deadline <= now) abort.abort();
    return this.leasing.run();
  }

  /** Resolves once nothing is due and nothing is on its way. */
  async drain(): Promise<void> {
    await this.poll();
    while (this.attempts.size > 0) {
      await Promise.all([...this.attempts].map(({ finished }) => finished));
      await this.poll();
    }
  }

  /** Runs once the last request is answered, so that every send under way can finish. */
  async onApplicationShutdown(): Promise<void> {
    await this.leasing.stop();
    await this.drain();
  }

  private async sendDue(): Promise<void> {
    const sendsInLane: Record<string, number> = {};
    for (const { lane } of this.attempts) sendsInLane[lane] = (sendsInLane[lane] ?? 0) + 1;
    const now = this.clock.now();
    const lease = { now, until: later(now, LEASE) };
    const deliveries = await leaseDue(this.database.manager, lease, sendsInLane);
    for (const delivery of deliveries) this.start(delivery);
    if (deliveries.length > 0) this.wake();
  }

  private start(delivery: LeasedDelivery): void {
    const abort = new AbortController();
    const attempt: Attempt = {
      lane: laneOf(delivery),
      deadline: later(this.clock.now(), SEND_TIMEOUT),
      abort,
      finished: this.send(delivery, abort.signal).finally(() => {
        this.attempts.delete(attempt);
        this.wake();
      }),
    };
    this.attempts.add(attempt);
  }

  private async send(delivery: LeasedDelivery, deadline: AbortSignal): Promise<void> {
    try {
      const expired = delivery.expiresAt !== null && delivery.expiresAt <= this.clock.now();
      const outcome = expired
        ? ({ status: 'withdrawn' } as const)
        : await this.senders.send(delivery, deadline);
      await this.outcomes.record(delivery, outcome);
    } catch (error) {
      // The lease runs out and the delivery is sent again: a duplicate is better than silence.
      this.log.error('Could not record an attempt', error, { delivery: delivery.id });
    }
  }
}
