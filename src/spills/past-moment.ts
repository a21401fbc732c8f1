import type { Calendar } from '../platform/calendar/calendar.js';
import { later, MINUTE } from '../platform/clock/clock.js';
import { FieldError } from '../platform/errors/domain-error.js';

/** Phones' and dispatch systems' clocks run a little fast, and people round up. */
const LEEWAY = 15 * MINUTE;

/** Reads the time of something that has happened, no later than `latest`. */
export function pastMoment(
  field: string,
  typed: string | undefined,
  calendar: Calendar,
  latest: { at: Date; is: string },
): Date | undefined {
  if (typed === undefined) return undefined;
  const moment = calendar.readMoment(typed);
  if (!moment) throw new FieldError(field, 'Enter a real date and time, like 2026-11-25T09:20.');
  if (moment > later(latest.at, LEEWAY)) {
    throw new FieldError(field, `Enter a time that is not ${latest.is}.`);
  }
  return moment > latest.at ? latest.at : moment;
}
