import { later, MINUTE, SECOND } from '../clock/clock.js';
import type { Delivery, DeliveryStatus } from './delivery.entity.js';

/** What came of an attempt, or what the provider said about it afterwards. */
export type Outcome =
  | {
      status: 'sent' | 'delivered';
      providerId?: string;
      addressWorks?: boolean;
      callOver?: boolean;
    }
  | { status: 'pending'; problem: string }
  | { status: 'failed'; problem: string; flag?: 'broken' | 'opted-out'; unanswered?: boolean }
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

const LONGEST_URGENT_DELAY = 25 * SECOND;
const DIALS = 3;

/** Doubles from one second. The urgent ceiling leaves room for the poll within 30 seconds. */
export function retryDelay(delivery: Delivery): number {
  const { attempts, urgent, sentAt } = delivery;
  if (sentAt) return LONGEST_URGENT_DELAY;
  return Math.min(2 ** (attempts - 1) * SECOND, urgent ? LONGEST_URGENT_DELAY : 5 * MINUTE);
}

/** An urgent call that was busy or rang out is dialed again, while its ladder moves on. */
export function isRedialed({ urgent, attempts }: Delivery, outcome: Outcome): boolean {
  return 'unanswered' in outcome && urgent && attempts < DIALS;
}

/** The retries go on, but nobody should rely on them. */
const ATTEMPTS_BEFORE_DOUBT = 7;
/** Seven quick attempts take this long. Behind a pile in a lane that hangs, they take far longer. */
const TIME_BEFORE_DOUBT = 75 * SECOND;

export function isInDoubt(delivery: Delivery): boolean {
  const { status, attempts, problem, sentAt, urgent, createdAt, dueAt } = delivery;
  if (status !== 'pending' || !problem) return status === 'failed';
  const wasUnanswered = sentAt !== null;
  const isLate = urgent && !!dueAt && dueAt > later(createdAt, TIME_BEFORE_DOUBT);
  return wasUnanswered || isLate || attempts >= ATTEMPTS_BEFORE_DOUBT;
}
