import { Injectable } from '@nestjs/common';
import { Clock, later } from '../clock/clock.js';
import { Events } from '../events/events.service.js';
import { Log } from '../log/log.js';
import { type Channel, destinationKey } from './delivery.entity.js';
import type { Outcome } from './outcome.js';
import { SEND_TIMEOUT, type SendJob } from './send-job.js';
import { Senders } from './senders/senders.service.js';

/** A receiver that hangs uses up its own share of sends, and no other's. */
const SENDS_AT_ONCE: Record<Channel, number> = { voice: 1, sms: 8, email: 8, webhook: 100 };

/** Something may be waiting to be sent. */
export class SendsDue {
  readonly name = 'SendsDue';
}

/** The sends that this process has under way. Each is made on its own, with no transaction open. */
@Injectable()
export class SendPool {
  private readonly underWay = new Set<Promise<unknown>>();
  private readonly deadlines = new Map<AbortController, Date>();
  private readonly destinations = new Map<string, { channel: Channel; sends: number }>();

  constructor(
    private readonly senders: Senders,
    private readonly events: Events,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  readonly wake = (): void => void this.events.publish(new SendsDue());

  /** How many more sends this destination can be given now. */
  roomFor(to: { channel: Channel; address: string }): number {
    return SENDS_AT_ONCE[to.channel] - (this.destinations.get(destinationKey(to))?.sends ?? 0);
  }

  /** The keys of the destinations that have no room. */
  get full(): string[] {
    return [...this.destinations]
      .filter(([, { channel, sends }]) => sends >= SENDS_AT_ONCE[channel])
      .map(([key]) => key);
  }

  start(job: SendJob, record: (outcome: Outcome) => Promise<unknown>): void {
    const attempt: Promise<unknown> = this.send(job)
      .then(record)
      // The lease runs out and it is sent again: a duplicate is better than silence.
      .catch((error: unknown) => this.log.error('Could not record an attempt', error))
      .finally(() => this.underWay.delete(attempt));
    this.underWay.add(attempt);
  }

  abortOverdue(): void {
    const now = this.clock.now();
    for (const [abort, deadline] of this.deadlines) {
      const hasClockGoneBack = deadline > later(now, 2 * SEND_TIMEOUT);
      if (deadline <= now || hasClockGoneBack) abort.abort();
    }
  }

  /** Resolves once nothing is due and nothing is on its way. */
  async drain(): Promise<void> {
    this.abortOverdue();
    await this.events.publish(new SendsDue());
    while (this.underWay.size > 0) {
      await Promise.all(this.underWay);
      await this.events.publish(new SendsDue());
    }
  }

  /** Resolves once every send that has been started is recorded. */
  async finish(): Promise<void> {
    while (this.underWay.size > 0) await Promise.all(this.underWay);
  }

  private async send(job: SendJob): Promise<Outcome> {
    const { channel } = job.to;
    const key = destinationKey(job.to);
    const destination = this.destinations.get(key) ?? { channel, sends: 0 };
    const abort = new AbortController();
    this.destinations.set(key, destination);
    this.deadlines.set(abort, later(this.clock.now(), SEND_TIMEOUT));
    destination.sends++;
    try {
      const outcome = await this.senders.send(job, abort.signal);
      this.log.metrics.attempts.inc({ channel, outcome: outcome.status });
      return outcome;
    } finally {
      this.deadlines.delete(abort);
      if (destination.sends-- === SENDS_AT_ONCE[channel]) this.wake();
      if (destination.sends === 0) this.destinations.delete(key);
    }
  }
}
