import { Injectable } from '@nestjs/common';
import { type EntityManager, In, IsNull, LessThanOrEqual, MoreThan, Or } from 'typeorm';
import { later } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Delivery } from '../delivery.entity.js';
import { LEASE, type SendJob } from '../send-job.js';
import { SendPool } from '../send-pool.service.js';
import { IS_FREE, momentsFor, type Phone, takeTurnWith } from './phone-line.js';
import { groupDeliveries, summarize } from './plan.js';
import { newTransmission, Transmission } from './transmission.entity.js';

// A call about a spill goes ahead of any call from the outbox.
const FREE_PHONES_WITH_WORK = `
  SELECT channel, address FROM deliveries waiting
  WHERE due_at <= $1 AND channel IN ('voice', 'sms') AND ${IS_FREE} AND NOT EXISTS (
    SELECT FROM recipients WHERE due_at <= $1 AND channel = 'voice'
      AND channel = waiting.channel AND address = waiting.address)
  GROUP BY channel, address
  ORDER BY bool_or(urgent) DESC, min(seq)`;

/** Leases the outbox's calls and texts a phone at a time, with many of a kind summed up in one. */
@Injectable()
export class Switchboard {
  constructor(
    private readonly database: Database,
    private readonly pool: SendPool,
  ) {}

  async *lease(now: Date): AsyncGenerator<SendJob> {
    const { manager } = this.database;
    for (const phone of await manager.query<Phone[]>(FREE_PHONES_WITH_WORK, [...momentsFor(now)])) {
      const room = this.pool.roomFor(phone);
      if (room > 0)
        yield* await this.database.transaction((it) => leasePhone(it, phone, now, room));
    }
  }
}

async function leasePhone(manager: EntityManager, phone: Phone, now: Date, room: number) {
  const recent = await takeTurnWith(manager, phone, now);
  if (!recent) return [];
  const due = await manager.find(Delivery, {
    where: { ...phone, dueAt: LessThanOrEqual(now), expiresAt: Or(IsNull(), MoreThan(now)) },
    order: { seq: 'ASC' },
    lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
  });

  const jobs: SendJob[] = [];
  for (const { deliveries, heldUntil } of groupDeliveries(due, recent)) {
    const [lead] = deliveries;
    const these = { id: In(deliveries.map(({ id }) => id)) };
    if (heldUntil && heldUntil > now) {
      await manager.update(Delivery, these, { dueAt: heldUntil });
    } else if (lead && jobs.length < room) {
      const message = { body: summarize(deliveries), from: lead.message.from };
      const contents = deliveries.map(({ id, caseId, groupKey }) => ({ id, caseId, groupKey }));
      const transmission = newTransmission('outbox', phone, message.body, contents, now);
      const leased = { dueAt: later(now, LEASE), attempts: () => 'attempts + 1' };
      await manager.update(Delivery, these, leased);
      await manager.insert(Transmission, transmission);
      jobs.push({ id: transmission.id, to: lead, message, urgent: lead.urgent });
    }
  }
  return jobs;
}
