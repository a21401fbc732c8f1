import { isDateOnly } from '../../platform/calendar/spell.js';
import { DAY, later } from '../../platform/clock/clock.js';
import type { Town } from '../../town/rulebook/town.js';

/** The latest that a flow can have ended. An end that has no time of day stands at its day's start. */
export const latestEnd = (end: Date, { calendar }: Town): Date =>
  isDateOnly(end, calendar.timeZone) ? later(end, DAY) : end;
