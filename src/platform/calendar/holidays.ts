import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { type Language, sayIn } from '../text/language.js';
import { MONTHS, WEEKDAYS } from './dates.js';

const WEEKS = ['first', 'second', 'third', 'fourth', 'last'] as const;
const MONTH_LENGTHS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const words = z.string().trim().min(1, 'is empty');
const oneOf = <const Names extends readonly string[]>(names: Names) =>
  z.string().trim().toLowerCase().pipe(z.enum(names));

const holidaySchema = z
  .strictObject({
    name: words,
    es: z.strictObject({ name: words }).optional(),
    month: oneOf(MONTHS),
    day: z.int().min(1).optional(),
    week: oneOf(WEEKS).optional(),
    weekday: oneOf(WEEKDAYS).optional(),
    daysLater: z.int().min(1).max(6).optional(),
    since: z.int().min(1000).optional(),
  })
  .refine(({ day, week, weekday }) => (day ? !week && !weekday : week && weekday), {
    error: 'needs either a day, or a week and a weekday',
  })
  .refine(({ day = 1, month }) => day <= (MONTH_LENGTHS[MONTHS.indexOf(month)] ?? 0), {
    error: 'is not a day that this month has every year',
    path: ['day'],
  });

const move = oneOf(['stays', 'friday', 'monday']);

/** A calendar file: one jurisdiction's legal holidays, and the days on which no period may end. */
export const holidayLawSchema = z.strictObject({
  cite: words,
  onSaturday: move,
  onSunday: move,
  holidays: z.array(holidaySchema),
  rolling: z
    .strictObject({
      from: z.array(oneOf(['saturday', 'sunday', 'holiday', 'closure'])),
      cite: words,
    })
    .optional(),
});

export type HolidayLaw = z.output<typeof holidayLawSchema>;
type Holiday = HolidayLaw['holidays'][number];

/** The names of one year's holidays by date, on both the day itself and the day it is kept. */
export function listHolidays(
  law: HolidayLaw,
  year: number,
  language: Language,
): Map<string, string> {
  const say = sayIn(language);
  const names = new Map<string, string>();
  // A neighbouring year's holiday can move into this one: January 1 kept on Friday, December 31.
  for (const near of [year - 1, year, year + 1]) {
    for (const holiday of law.holidays.filter(({ since = near }) => since <= near)) {
      const date = dateIn(near, holiday);
      const kept = keptOn(law, date);
      const name = say(holiday.name, holiday.es?.name ?? holiday.name);
      if (kept.year === year)
        names.set(kept.toString(), `${name} (${say('observed', 'trasladado')})`);
      if (date.year === year) names.set(date.toString(), name);
    }
  }
  return names;
}

function dateIn(year: number, { month, day, week, weekday, daysLater = 0 }: Holiday) {
  const first = new Temporal.PlainDate(year, MONTHS.indexOf(month) + 1, 1);
  if (!week || !weekday) return first.with({ day }).add({ days: daysLater });
  const weekStart =
    week === 'last'
      ? first.with({ day: first.daysInMonth - 6 })
      : first.add({ weeks: WEEKS.indexOf(week) });
  const wait = (WEEKDAYS.indexOf(weekday) + 1 - weekStart.dayOfWeek + 7) % 7;
  return weekStart.add({ days: wait + daysLater });
}

function keptOn(law: HolidayLaw, date: Temporal.PlainDate): Temporal.PlainDate {
  if (date.dayOfWeek < 6) return date;
  const moves = date.dayOfWeek === 6 ? law.onSaturday : law.onSunday;
  if (moves === 'stays') return date;
  return date.add({ days: (moves === 'friday' ? 5 : 8) - date.dayOfWeek });
}
