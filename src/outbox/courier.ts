import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { Chore } from '../clock/chore.js';
import { Clock, later, SECOND } from '../clock/clock.js';
import { Database } from '../database/database.js';
import { Log } from '../log/log.js';
import { Arrivals } from './arrivals.js';
import { Delivery, isPhone, laneOf } from './delivery.entity.js';
import { leaseWritten } from './lease.js';
import type { Outcome } from './outcome.js';
import { type Parcel, SENDS_PER_LANE } from './parcel.js';
import { Switchboard } from './phones/switchboard.js';
import { Transmissions } from './phones/transmissions.js';
import { SEND_TIMEOUT } from './senders/sender.js';
import { Senders } from './senders/senders.js';

const LEASE = SEND_TIMEOUT + 5 * SECOND;

/** Leases due deliveries and sends each on its own, with no transaction open. */
@Injectable()
export class Courier extends Chore implements OnApplicationShutdown {
  private readonly underWay = new Set<Promise<void>>();
  private readonly deadlines = new Map<AbortController, Date>();
  /** How many sends each lane has out. */
  private readonly lanes = new Map<string, number>();

  constructor(
    private readonly database: Database,
    private readonly senders: Senders,
    private readonly arrivals: Arrivals,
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
    for (const [abort, deadline] of this.deadlines) if (deadline <= now) abort.abort();
    return this.run();
  }

  /** Resolves once nothing is due and nothing is on its way. */
  async drain(): Promise<void> {
    await this.poll();
    while (this.underWay.size > 0) {
      await Promise.all(this.underWay);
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

  /**
   * Marks an alert's first e-mails and webhooks as leased before they are written, which saves finding
   * them again after the commit. Calls and texts go by the switchboard, which sums them up.
   */
  leaseAtOnce(deliveries: Omit<Delivery, 'seq'>[], now: Date): Parcel[] {
    const ready = deliveries.filter(
      (it) =>
        it.alertId &&
        it.urgent &&
        !isPhone(it) &&
        it.dueAt &&
        it.dueAt <= now &&
        this.hasRoom(laneOf(it)),
    );
    return ready.map((delivery) => {
      Object.assign(delivery, { attempts: 1, dueAt: later(now, LEASE) });
      const { id, caseId, name, channel, address, secret, message, urgent } = delivery;
      return {
        id,
        name,
        channel,
        address,
        secret,
        message,
        urgent,
        answerable: false,
        expired: false,
        deliveries: [{ id, caseId }],
      };
    });
  }

  /** Those that were leased at once, now that they are committed. */
  handOver(parcels: Parcel[], leasedAt: Date): void {
    const until = later(leasedAt, LEASE);
    // A slow transaction may have used up too much of the lease.
    const hasTime = later(this.clock.now(), SEND_TIMEOUT) <= until;
    for (const parcel of parcels) {
      if (hasTime && this.hasRoom(laneOf(parcel))) this.start(parcel);
      else this.track(this.giveBack(parcel, until));
    }
  }

  protected async work(): Promise<void> {
    const now = this.clock.now();
    const lease = { now, until: later(now, LEASE), sendsInLane: Object.fromEntries(this.lanes) };
    const written = await leaseWritten(this.database.manager, lease);
    for (const parcel of written) this.start(parcel);
    // One lease takes only so many, and more may be due behind them.
    if (written.length > 0) this.wake();
    for await (const parcel of this.switchboard.lease(lease)) {
      this.start(parcel);
      this.wake();
    }
  }

  private hasRoom(lane: string): boolean {
    return (this.lanes.get(lane) ?? 0) < SENDS_PER_LANE;
  }

  private async giveBack({ id }: Parcel, until: Date): Promise<void> {
    await this.database.manager.update(
      Delivery,
      { id, attempts: 1, dueAt: until },
      { attempts: 0, dueAt: this.clock.now() },
    );
    this.wake();
  }

  private start(parcel: Parcel): void {
    this.track(this.attempt(parcel));
  }

  private track(work: Promise<void>): void {
    const tracked = work
      // The lease runs out and the parcel is sent again: a duplicate is better than silence.
      .catch((error: unknown) => this.log.error('Could not record an attempt', error))
      .finally(() => this.underWay.delete(tracked));
    this.underWay.add(tracked);
  }

  private async attempt(parcel: Parcel): Promise<void> {
    const outcome = parcel.expired ? ({ status: 'withdrawn' } as const) : await this.send(parcel);
    this.log.metrics.attempts.inc({ channel: parcel.channel, outcome: outcome.status });
    if (isPhone(parcel) && !parcel.expired) await this.transmissions.record(parcel.id, outcome);
    else for (const delivery of parcel.deliveries) await this.arrivals.record(delivery, outcome);
    // The phone may now be free for its next call.
    if (isPhone(parcel)) this.wake();
  }

  private async send(parcel: Parcel): Promise<Outcome> {
    const lane = laneOf(parcel);
    const abort = new AbortController();
    this.deadlines.set(abort, later(this.clock.now(), SEND_TIMEOUT));
    this.lanes.set(lane, (this.lanes.get(lane) ?? 0) + 1);
    try {
      return await this.senders.send(parcel, abort.signal);
    } finally {
      const sends = this.lanes.get(lane) ?? 0;
      this.deadlines.delete(abort);
      if (sends > 1) this.lanes.set(lane, sends - 1);
      else this.lanes.delete(lane);
      if (sends >= SENDS_PER_LANE) this.wake();
    }
  }
}
