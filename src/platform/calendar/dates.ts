import { Temporal } from 'temporal-polyfill';

export const MONTHS = [
  'january',
  'february',
  'march',
  'april',
  'may',
  'june',
  'july',
  'august',
  'september',
  'october',
  'november',
  'december',
] as const;

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;

export function addDays(date: string, days: number): string {
  return Temporal.PlainDate.from(date).add({ days }).toString();
}

export function weekdayOf(date: string) {
  return WEEKDAYS[Temporal.PlainDate.from(date).dayOfWeek - 1];
}

/** A year outside these is a slip of the finger, not the date of a spill. */
export function isPlausibleYear(year: number): boolean {
  return year >= 1900 && year <= 2199;
}

/** Negative where the second date is the earlier. */
export function daysBetween(from: string, to: string): number {
  return Temporal.PlainDate.from(from).until(to).days;
}
