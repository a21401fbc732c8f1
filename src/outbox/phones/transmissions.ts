import { Injectable } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { In } from 'typeorm';
import { Chore } from '../../clock/chore.js';
import { Clock, later, MINUTE, SECOND } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Ledger } from '../../ledger/ledger.js';
import { Log } from '../../log/log.js';
import { Delivery } from '../delivery.entity.js';
import type { Outcome } from '../outcome.js';
import { Outcomes } from '../outcomes.js';
import { Senders } from '../senders/senders.js';
import { LONGEST_CALL_SECONDS } from '../senders/voice.js';
import { Transmission } from './transmission.entity.js';

/** The call itself, its ringing, and its wait in Twilio's queue. */
const LONGEST_BUSY = LONGEST_CALL_SECONDS * SECOND + MINUTE;

const CALLS_IN_THE_WAY = `
  SELECT id, sid, started_at AS "startedAt" FROM transmissions call
  WHERE busy_until > $1 AND sid IS NOT NULL AND EXISTS (
    SELECT FROM deliveries WHERE channel = 'voice' AND address = call.address AND due_at <= $1)`;

/** Follows each call and text after it is handed to Twilio. */
@Injectable()
export class Transmissions extends Chore {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly outcomes: Outcomes,
    private readonly senders: Senders,
    private readonly clock: Clock,
    protected readonly log: Log,
  ) {
    super();
  }

  find(id: string): Promise<Transmission | null> {
    return this.database.manager.findOneBy(Transmission, { id });
  }

  deliveriesOf({ deliveries }: Transmission): Promise<Delivery[]> {
    return this.database.manager.findBy(Delivery, { id: In(deliveries.map(({ id }) => id)) });
  }

  /** Callbacks about one call can come at once, so they take turns on its row. */
  record(id: string, outcome: Outcome): Promise<void> {
    return this.ledger.transaction(async ({ manager, lock }) => {
      const held = { mode: 'pessimistic_write' } as const;
      const transmission = await manager.findOne(Transmission, { where: { id }, lock: held });
      if (!transmission) return;
      // A late or repeated callback about a call that is over must not undo its redial.
      const isOver = transmission.channel === 'voice' && transmission.busyUntil === null;
      if (isOver && outcome.status !== 'delivered') return;

      const { deliveries } = transmission;
      // All first, and in order, so that two summaries of the same cases cannot deadlock.
      for (const caseId of deliveries.map(({ caseId }) => caseId).sort()) await lock(caseId);
      for (const delivery of deliveries) {
        await this.outcomes.recordIn(await lock(delivery.caseId), delivery.id, outcome);
      }
      if (outcome.status === 'failed' || ('callOver' in outcome && outcome.callOver)) {
        await manager.update(Transmission, id, { busyUntil: null });
      } else if (transmission.busyUntil && 'providerId' in outcome && outcome.providerId) {
        const busyUntil = later(transmission.startedAt, LONGEST_BUSY);
        await manager.update(Transmission, id, { busyUntil, sid: outcome.providerId });
      }
    });
  }

  /** Callbacks get lost. While one call waits on another, we ask Twilio whether that one is over. */
  @Interval(3000)
  poll(): Promise<void> {
    return this.run();
  }

  protected async work(): Promise<void> {
    const now = this.clock.now();
    const calls = await this.database.manager.query<{ id: string; sid: string; startedAt: Date }[]>(
      CALLS_IN_THE_WAY,
      [now],
    );
    const checks = calls.map(async ({ id, sid, startedAt }) => {
      const outcome = await this.senders.voice?.check(sid).catch(() => undefined);
      if (outcome) return this.record(id, outcome);
      // With no way to know, two calls at once are better than a call held back for minutes.
      if (later(startedAt, MINUTE) <= now)
        return this.record(id, { status: 'sent', callOver: true });
    });
    await Promise.all(checks);
  }
}
