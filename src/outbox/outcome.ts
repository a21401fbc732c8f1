import { SECOND } from '../clock/clock.js';
import type { Delivery, DeliveryStatus } from './delivery.entity.js';

/** What came of an attempt, or what the provider said about it afterwards. */
export type Outcome =
  | { status: 'sent' | 'delivered'; providerId?: string; addressWorks?: boolean }
  | { status: 'pending'; problem: string }
  | { status: 'failed'; problem: string; flag?: 'broken' | 'opted-out' }
  | { status: 'withdrawn' };

/** Providers lose, repeat and reorder their callbacks, so a status only ever moves forwards. */
const MAY_FOLLOW: Record<Outcome['status'], DeliveryStatus[]> = {
  pending: ['pending'],
  withdrawn: ['pending'],
  sent: ['pending', 'withdrawn'],
  failed: ['pending', 'sent'],
  delivered: ['pending', 'withdrawn', 'sent', 'failed'],
};

export function movesForward(from: DeliveryStatus, outcome: Outcome): boolean {
  return MAY_FOLLOW[outcome.status].includes(from);
}

/** Doubles from one second. The urgent ceiling leaves room for the poll within 30 seconds. */
export function retryDelay({ attempts, urgent }: Pick<Delivery, 'attempts' | 'urgent'>): number {
  return Math.min(2 ** (attempts - 1), urgent ? 25 : 300) * SECOND;
}

/** Seven attempts take about a minute. The retries go on, but nobody should rely on them. */
const ATTEMPTS_BEFORE_DOUBT = 7;

export function isInDoubt(delivery: Pick<Delivery, 'status' | 'attempts' | 'problem'>): boolean {
  const { status, attempts, problem } = delivery;
  if (status === 'failed') return true;
  return status === 'pending' && problem !== null && attempts >= ATTEMPTS_BEFORE_DOUBT;
}
