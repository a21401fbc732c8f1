import { Temporal } from 'temporal-polyfill';
import type { Language } from '../text/language.js';
import type { Calendar } from './calendar.js';
import { addDays } from './dates.js';
import { Working } from './explanation.js';

export const UNITS = ['hours', 'days', 'business-days', 'months', 'years'] as const;
export const MONTH_ENDS = ['last-day', 'first-of-next'] as const;

type Span = ({ after: number } | { before: number }) & {
  unit: (typeof UNITS)[number];
  /** Whether an end on a day that the calendar's law names runs on to the next business day. */
  rolls?: boolean;
  /** Where the period ends when its end month lacks the starting day. */
  monthEnd?: (typeof MONTH_ENDS)[number];
};

export type Period = 'immediately' | Span;

export interface Count {
  dueDate: string;
  /** The first instant at which it is late. */
  dueAt: Date;
  /** How the date was reached, in plain sentences. */
  working: string[];
}

interface Steps {
  date: string;
  working: string[];
}

const HOUR = 3_600_000;
const MOST_DAYS_LISTED = 10;

/** Counts a period from an instant. The working leaves the conclusion for the caller to word. */
export function countPeriod(
  period: Period,
  calendar: Calendar,
  from: Date,
  language: Language = 'en',
): Count {
  const words = new Working(language);
  const start = calendar.dateOf(from);
  if (period === 'immediately' || period.unit === 'hours') {
    const dueAt = new Date(
      from.getTime() + (period === 'immediately' ? 0 : measure(period) * HOUR),
    );
    const working = [words.startsAt(from, calendar.timeZone)];
    if (period !== 'immediately') working.push(words.countHours(measure(period)));
    return { dueDate: calendar.dateOf(dueAt), dueAt, working };
  }
  const counted =
    period.unit === 'business-days'
      ? countBusinessDays(period, calendar, start, words)
      : countCalendarDays(period, start, words);
  const rolled = period.rolls ? roll(calendar, counted.date, words) : { ...counted, working: [] };
  const opening = words.countFrom(measure(period), period.unit, start);
  return {
    dueDate: rolled.date,
    dueAt: calendar.endOf(rolled.date),
    working: [opening, ...counted.working, ...rolled.working],
  };
}

function countBusinessDays(span: Span, calendar: Calendar, start: string, words: Working): Steps {
  const size = measure(span);
  const total = Math.abs(size);
  const brief = total > MOST_DAYS_LISTED;
  const working = brief ? [words.weekendsSkipped()] : [];
  let date = start;
  for (let counted = 0; counted < total;) {
    date = addDays(date, Math.sign(size));
    const [off] = calendar.daysOff(date, words.language);
    if (!off) counted += 1;
    if (brief && counted < total && off?.kind !== 'holiday' && off?.kind !== 'closure') continue;
    working.push(off ? words.skipped(date, off) : words.businessDay(date, counted));
  }
  return { date, working };
}

function countCalendarDays(span: Span, start: string, words: Working): Steps {
  const first = Temporal.PlainDate.from(start);
  const end = first.add({ [span.unit]: measure(span) });
  if (span.unit === 'days' || end.day === first.day) {
    const date = end.toString();
    return { date, working: [words.endsOn(date)] };
  }
  const date = end.add({ days: span.monthEnd === 'first-of-next' ? 1 : 0 }).toString();
  return { date, working: [words.shortMonth(first.day, date)] };
}

function roll(calendar: Calendar, end: string, words: Working): Steps {
  const { rolling } = calendar.law;
  const cause = calendar
    .daysOff(end, words.language)
    .find(({ kind }) => rolling?.from.includes(kind));
  if (!rolling || !cause) return { date: end, working: [] };
  const working = [words.rolls(cause, rolling.cite)];
  for (let date = addDays(end, 1); ; date = addDays(date, 1)) {
    const [off] = calendar.daysOff(date, words.language);
    if (!off) return { date, working };
    working.push(words.skipped(date, off));
  }
}

/** Negative for a period counted backwards. */
function measure(span: Span): number {
  return 'after' in span ? span.after : -span.before;
}
