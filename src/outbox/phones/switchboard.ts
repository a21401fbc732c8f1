import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { type EntityManager, In, IsNull, LessThanOrEqual, MoreThan, Or } from 'typeorm';
import { later } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { Delivery, laneOf, type Recipient } from '../delivery.entity.js';
import { type Lease, type Parcel, SENDS_PER_LANE } from '../parcel.js';
import { firstCall, LULL, planFor } from './plan.js';
import { speechFor, textFor } from './summary.js';
import { Transmission } from './transmission.entity.js';

type Phone = Pick<Recipient, 'channel' | 'address'>;

const FREE_PHONES_WITH_WORK = `
  SELECT channel, address FROM deliveries waiting
  WHERE due_at <= $1 AND channel IN ('voice', 'sms') AND NOT EXISTS (
    SELECT FROM transmissions
    WHERE channel = waiting.channel AND address = waiting.address AND busy_until > $1)
  GROUP BY channel, address
  ORDER BY bool_or(urgent) DESC, min(seq)`;

/** Leases calls and texts a phone at a time: one call at once, and a flood summed up in one. */
@Injectable()
export class Switchboard {
  constructor(private readonly database: Database) {}

  async *lease(lease: Lease): AsyncGenerator<Parcel> {
    const phones = await this.database.manager.query<Phone[]>(FREE_PHONES_WITH_WORK, [lease.now]);
    for (const phone of phones) {
      const room = SENDS_PER_LANE - (lease.sendsInLane[laneOf(phone)] ?? 0);
      if (room <= 0) continue;
      yield* await this.database.transaction((manager) => leasePhone(manager, phone, lease, room));
    }
  }
}

async function leasePhone(manager: EntityManager, phone: Phone, lease: Lease, room: number) {
  const { now } = lease;
  await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [laneOf(phone)]);
  // Another instance may have rung it since we looked.
  if (await manager.existsBy(Transmission, { ...phone, busyUntil: MoreThan(now) })) return [];

  const due = await manager.find(Delivery, {
    where: { ...phone, dueAt: LessThanOrEqual(now), expiresAt: Or(IsNull(), MoreThan(now)) },
    order: { seq: 'ASC' },
    lock: { mode: 'pessimistic_write', onLocked: 'skip_locked' },
  });
  const recent = await manager.find(Transmission, {
    where: { ...phone, startedAt: MoreThan(later(now, -LULL)) },
    order: { startedAt: 'ASC' },
  });
  const { ready, held } = planFor(due, recent);
  for (const { deliveries, until } of held) {
    await manager.update(Delivery, { id: In(deliveries.map(({ id }) => id)) }, { dueAt: until });
  }

  const sends = phone.channel === 'voice' ? [firstCall(ready)] : ready.map((storm) => [storm]);
  const parcels: Parcel[] = [];
  for (const storms of sends.slice(0, room)) parcels.push(...(await pack(manager, storms, lease)));
  return parcels;
}

async function pack(manager: EntityManager, storms: Delivery[][], lease: Lease): Promise<Parcel[]> {
  const members = storms.flat();
  const [lead] = members;
  if (!lead) return [];
  const { name, channel, address, urgent } = lead;
  const isCall = channel === 'voice';
  const body = isCall ? speechFor(storms) : textFor(members);
  const deliveries = members.map(({ id, caseId, storm }) => ({ id, caseId, storm }));
  const id = randomUUID();

  await manager.update(
    Delivery,
    { id: In(members.map((delivery) => delivery.id)) },
    { dueAt: lease.until, attempts: () => 'attempts + 1' },
  );
  await manager.insert(Transmission, {
    id,
    channel,
    address,
    body,
    deliveries,
    startedAt: lease.now,
    // If Twilio's reply is lost, this leaves time for its callback to say that the call was placed.
    busyUntil: isCall ? lease.until : null,
  });
  const answerable = lead.alertId !== null;
  const message = { body, from: lead.message.from };
  return [{ id, name, channel, address, message, urgent, answerable, expired: false, deliveries }];
}
