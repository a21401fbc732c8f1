import { type EntityManager, MoreThan } from 'typeorm';
import { CLOCK_SKEW, later } from '../../clock/clock.js';
import { takeAdvisoryLock } from '../../database/advisory-lock.js';
import { type Destination, destinationKey } from '../delivery.entity.js';
import { GROUP_INTERVAL } from './plan.js';
import { Transmission } from './transmission.entity.js';

export type Phone = Pick<Destination, 'channel' | 'address'>;

/**
 * SQL that is true if the phone of the row `waiting` is on no call at `$1`. `$2` is a little later:
 * a call that began after that is from before the clock was set back, and holds nothing up.
 */
export const IS_FREE = `NOT EXISTS (
  SELECT FROM transmissions WHERE channel = waiting.channel AND address = waiting.address
    AND busy_until > $1 AND started_at <= $2)`;

export const momentsFor = (now: Date) => [now, later(now, CLOCK_SKEW)] as const;

/**
 * Takes this transaction's turn with a phone. Returns what the phone was lately sent, oldest first,
 * or null if it is on a call.
 */
export async function takeTurnWith(manager: EntityManager, phone: Phone, now: Date) {
  await takeAdvisoryLock(manager, destinationKey(phone));
  const since = later(now, -GROUP_INTERVAL);
  const found = await manager.find(Transmission, {
    where: [
      { ...phone, startedAt: MoreThan(since) },
      { ...phone, busyUntil: MoreThan(now) },
    ],
    order: { seq: 'ASC' },
  });
  const past = found.filter(({ startedAt }) => startedAt <= later(now, CLOCK_SKEW));
  return past.some(({ busyUntil }) => busyUntil && busyUntil > now) ? null : past;
}
