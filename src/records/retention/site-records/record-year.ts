import { Temporal } from 'temporal-polyfill';
import type { Calendar } from '../../../platform/calendar/calendar.js';

/** Years run from the day the town was told, which no later change to the record moves. */
export function recordYear(calendar: Calendar, toldAt: Date, now: Date) {
  const told = Temporal.PlainDate.from(calendar.dateOf(toldAt));
  const anniversary = (years: number) => told.add({ years }).toString();
  let years = 0;
  while (anniversary(years + 1) <= calendar.dateOf(now)) years += 1;
  return { isFirst: years === 0, startsOn: anniversary(years), nextOn: anniversary(years + 1) };
}
