import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { parsed } from '../files/yaml-file.js';
import type { Parser } from '../text/parser.js';
import { isPlausibleYear, MONTHS, weekdayOf, WEEKDAYS } from './dates.js';
import { spellDate } from './spell.js';

const HOW = 'write it like 2026-11-27 or November 27, 2026';
const FORMS = [
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)$/,
  /^(?<year>\d{4}) (?<month>\d\d?|[a-z]{3,}) (?<day>\d\d?)$/,
  /^(?<month>\d\d?|[a-z]{3,}) (?<day>\d\d?) (?<year>\d{4})$/,
  /^(?<day>\d\d?) (?<month>\d\d?|[a-z]{3,}) (?<year>\d{4})$/,
];

/** A date as a person types it into a file, giving YYYY-MM-DD. It never guesses. */
export const typedDate = z
  .union([z.string(), z.number()], { error: `needs a date: ${HOW}` })
  .transform((typed, context) => {
    const read = readDate(String(typed));
    if ('date' in read) return read.date;
    context.addIssue(`"${typed}" ${read.problem}`);
    return '';
  });

export function readDate(text: string): { date: string } | { problem: string } {
  const words: string[] =
    text
      .toLowerCase()
      .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
      .match(/[\p{L}\d]+/gu) ?? [];
  const weekday = named(WEEKDAYS, words[0]);
  const rest = words.slice(weekday ? 1 : 0).join(' ');
  if (!/\d{4}/.test(rest)) {
    return { problem: `has no four-digit year: ${HOW} (in quotes, inside [ ] or { })` };
  }
  const readings = FORMS.map((form) => form.exec(rest)?.groups).filter((parts) => !!parts);
  if (readings.length === 0) return { problem: `is not one date alone: ${HOW}` };
  const dates = [...new Set(readings.flatMap((parts) => realDate(parts) ?? []))];
  const [date, other] = dates.filter((each) => !weekday || weekdayOf(each) === weekday);
  if (date && other) {
    return { problem: `could be ${spellDate(date)} or ${spellDate(other)}: ${HOW}` };
  }
  if (date) return { date };
  if (dates[0]) return { problem: `has the wrong weekday: that date is ${spellDate(dates[0])}` };
  return { problem: 'is not a real date between 1900 and 2199' };
}

function realDate(parts: Record<string, string>): string | null {
  const name = named(MONTHS, parts.month);
  const month = name ? MONTHS.indexOf(name) + 1 : Number(parts.month);
  const [year, day] = [Number(parts.year), Number(parts.day)];
  if (!isPlausibleYear(year) || !(month >= 1 && month <= 12) || day < 1) return null;
  const date = Temporal.PlainDate.from({ year, month, day });
  return date.day === day ? date.toString() : null;
}

function named<Name extends string>(names: readonly Name[], word = ''): Name | undefined {
  return word.length >= 3 ? names.find((name) => name.startsWith(word)) : undefined;
}

const NEEDS_TIME = 'needs a time of day, such as 8:30 AM or 16:30';
const TIME = /^(?<hour>\d\d?)(:(?<minute>[0-5]\d)(:00)?)?\s*((?<half>[ap])\.?m\.?)?$/i;

/** A time of day as a person types it (16:30, 4:30 PM, 8 am), giving HH:MM. */
export const parseTime: Parser<string> = (typed) => {
  const { hour, minute = '00', half } = TIME.exec(typed.trim())?.groups ?? {};
  if (!hour || Number(hour) > (half ? 12 : 23)) return { problem: NEEDS_TIME };
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  return { value: `${String(hours).padStart(2, '0')}:${minute}` };
};

export const typedTime = parsed(parseTime, NEEDS_TIME);

/** A place's zone. "EST" and "-05:00" are refused: they would be an hour out all summer. */
export const typedTimeZone = z
  .string()
  .trim()
  .refine((zone) => zone.includes('/') && isTimeZone(zone), {
    error: 'is not a known time zone: name one like America/New_York',
  });

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en-US', { timeZone });
    return true;
  } catch {
    return false;
  }
}
