import { Temporal } from 'temporal-polyfill';

/** Negative where the second date is the earlier. */
export function daysBetween(from: string, to: string): number {
  return Temporal.PlainDate.from(from).until(to).days;
}
