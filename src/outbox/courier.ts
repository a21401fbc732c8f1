import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { Chore } from '../clock/chore.js';
import { Clock, later, SECOND } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { Log } from '../log/log.js';
import { isPhone, laneOf } from './delivery.entity.js';
import { leaseWritten } from './lease.js';
import { Outcomes } from './outcomes.js';
import type { Parcel } from './parcel.js';
import { Switchboard } from './phones/switchboard.js';
import { Transmissions } from './phones/transmissions.js';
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
export class Courier extends Chore implements OnApplicationShutdown {
  private readonly attempts = new Set<Attempt>();
  constructor(
    private readonly database: Database,
    private readonly senders: Senders,
    private readonly outcomes: Outcomes,
    private readonly switchboard: Switchboard,
    private readonly transmissions: Transmissions,
    private readonly clock: Clock,
    protected readonly log: Log,
  ) {
    super();
  }

  readonly wake = (): void => void this.run();

  /** A commit wakes its own instance. This finds retries, and what a dead instance left. */
  @Interval(250)
  poll(): Promise<void> {
    const now = this.clock.now();
    for (const { deadline, abort } of this.attempts) if (deadline <= now) abort.abort();
    return this.run();
  }

  /** Resolves once nothing is due and nothing is on its way. */
  async drain(): Promise<void> {
    await this.poll();
    while (this.attempts.size > 0) {
      await Promise.all([...this.attempts].map(({ finished }) => finished));
      await this.poll();
    }
  }

  /** Keeps sending until the last request is answered, which is after other chores stop. */
  override onModuleDestroy(): Promise<void> {
    return Promise.resolve();
  }

  async onApplicationShutdown(): Promise<void> {
    await super.onModuleDestroy();
    await this.drain();
  }

  protected async work(): Promise<void> {
    const sendsInLane: Record<string, number> = {};
    for (const { lane } of this.attempts) sendsInLane[lane] = (sendsInLane[lane] ?? 0) + 1;
    const now = this.clock.now();
    const lease = { now, until: later(now, LEASE), sendsInLane };
    for (const parcel of await leaseWritten(this.database.manager, lease)) this.start(parcel);
    for await (const parcel of this.switchboard.lease(lease)) this.start(parcel);
  }

  private start(parcel: Parcel): void {
    const abort = new AbortController();
    const attempt: Attempt = {
      lane: laneOf(parcel),
      deadline: later(this.clock.now(), SEND_TIMEOUT),
      abort,
      finished: this.send(parcel, abort.signal).finally(() => {
        this.attempts.delete(attempt);
        this.wake();
      }),
    };
    this.attempts.add(attempt);
    // One lease takes only so many, and more may be due behind them.
    this.wake();
  }

  private async send(parcel: Parcel, deadline: AbortSignal): Promise<void> {
    try {
      const outcome = parcel.expired
        ? ({ status: 'withdrawn' } as const)
        : await this.senders.send(parcel, deadline);
      if (isPhone(parcel) && !parcel.expired) await this.transmissions.record(parcel.id, outcome);
      else for (const delivery of parcel.deliveries) await this.outcomes.record(delivery, outcome);
    } catch (error) {
      // The lease runs out and the parcel is sent again: a duplicate is better than silence.
      this.log.error('Could not record an attempt', error, { parcel: parcel.id });
    }
  }
}
