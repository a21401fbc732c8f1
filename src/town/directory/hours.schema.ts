import { z } from 'zod';
import type { Calendar } from '../../platform/calendar/calendar.js';
import { readDate, typedTime } from '../../platform/calendar/typed.js';
import { HOURS } from './roster.entity.js';

export const MOST_OVERRIDES = 200;

const SPELLINGS: [RegExp, string][] = [
  [/^business hours$/, 'business'],
  [/^(after hours|nights( weekends)?( and)?( holidays| weekends))$/, 'nights'],
];

export const hoursSchema = z.coerce
  .string()
  .transform((typed) => {
    const words = (typed.toLowerCase().match(/\w+/g) ?? []).join(' ');
    return SPELLINGS.find(([spelling]) => spelling.test(words))?.[1] ?? words;
  })
  .pipe(z.enum(HOURS, `must be one of: ${HOURS.join(', ')}`));

const TIME_AT_END = /[ ,](?:at )?(\d\d?:\d\d(?: ?[ap]\.?m\.?)?|\d\d? ?[ap]\.?m\.?)$/i;

/** A date, with or without a time, on the town's clocks. A bare date takes in that whole day. */
function momentSchema(calendar: Calendar, edge: 'startOf' | 'endOf') {
  return z.union([z.string(), z.number()], 'needs a date').transform((given, context) => {
    const typed = String(given).trim();
    const exact = typed.includes(':') && calendar.readMoment(typed);
    if (exact) return exact.toISOString();

    const clock = TIME_AT_END.exec(typed);
    const day = readDate(typed.slice(0, clock?.index));
    if ('date' in day && !clock) return calendar[edge](day.date).toISOString();
    const time = typedTime.safeParse(clock?.[1]).data;
    const moment = 'date' in day && time && calendar.readMoment(`${day.date}T${time}`);
    if (moment) return moment.toISOString();
    context.addIssue('problem' in day ? day.problem : 'needs a time such as 8:30 AM or 16:30');
    return '';
  });
}

export function periodSchema(calendar: Calendar) {
  return z
    .strictObject({ from: momentSchema(calendar, 'startOf'), to: momentSchema(calendar, 'endOf') })
    .refine(({ from, to }) => from < to, {
      path: ['to'],
      error: 'must be after the start',
      when: ({ issues }) => issues.length === 0,
    });
}
