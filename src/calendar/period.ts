import { Temporal } from 'temporal-polyfill';
import type { Calendar, DayOff } from './calendar.js';
import { addDays } from './dates.js';
import { spellDate, spellMoment } from './spell.js';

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
export function countPeriod(period: Period, calendar: Calendar, from: Date): Count {
  const start = calendar.dateOf(from);
  if (period === 'immediately' || period.unit === 'hours') {
    const dueAt = new Date(from.getTime() + (period === 'immediately' ? 0 : sizeOf(period) * HOUR));
    const working = [`Counting starts at ${spellMoment(from, calendar.timeZone)}.`];
    if (period !== 'immediately') {
      working.push(`Count ${spellSpan(period)}, nights, weekends and holidays included.`);
    }
    return { dueDate: calendar.dateOf(dueAt), dueAt, working };
  }
  const counted =
    period.unit === 'business-days'
      ? countBusinessDays(period, calendar, start)
      : countCalendarDays(period, start);
  const rolled = period.rolls ? roll(calendar, counted.date) : { ...counted, working: [] };
  const opening = `Count ${spellSpan(period)} from ${spellDate(start)}, which is not itself counted.`;
  return {
    dueDate: rolled.date,
    dueAt: calendar.endOf(rolled.date),
    working: [opening, ...counted.working, ...rolled.working],
  };
}

function countBusinessDays(span: Span, calendar: Calendar, start: string): Steps {
  const size = sizeOf(span);
  const total = Math.abs(size);
  const brief = total > MOST_DAYS_LISTED;
  const working = brief ? ['Saturdays and Sundays are skipped.'] : [];
  let date = start;
  for (let counted = 0; counted < total;) {
    date = addDays(date, Math.sign(size));
    const [off] = calendar.daysOff(date);
    if (!off) counted += 1;
    if (brief && counted < total && off?.kind !== 'holiday' && off?.kind !== 'closure') continue;
    working.push(off ? skipped(date, off) : `${spellDate(date)} is business day ${counted}.`);
  }
  return { date, working };
}

function countCalendarDays(span: Span, start: string): Steps {
  const first = Temporal.PlainDate.from(start);
  const end = first.add({ [span.unit]: sizeOf(span) });
  if (span.unit === 'days' || end.day === first.day) {
    const date = end.toString();
    return {
      date,
      working: [`With weekends and holidays included, that ends on ${spellDate(date)}.`],
    };
  }
  const date = end.add({ days: span.monthEnd === 'first-of-next' ? 1 : 0 }).toString();
  const working = [`The end month has no day ${first.day}, so that ends on ${spellDate(date)}.`];
  return { date, working };
}

function roll(calendar: Calendar, end: string): Steps {
  const { rolling } = calendar.law;
  const cause = calendar.daysOff(end).find(({ kind }) => rolling?.from.includes(kind));
  if (!rolling || !cause) return { date: end, working: [] };
  const working = [
    `That day is ${spellDayOff(cause)}, so the period runs to the next business day (${rolling.cite}).`,
  ];
  for (let date = addDays(end, 1); ; date = addDays(date, 1)) {
    const [off] = calendar.daysOff(date);
    if (!off) return { date, working };
    working.push(skipped(date, off));
  }
}

/** Negative for a period counted backwards. */
function sizeOf(span: Span): number {
  return 'after' in span ? span.after : -span.before;
}

function spellSpan(span: Span): string {
  const size = sizeOf(span);
  const units = span.unit.replace('-', ' ');
  const length = Math.abs(size) === 1 ? `1 ${units.slice(0, -1)}` : `${Math.abs(size)} ${units}`;
  return size < 0 ? `back ${length}` : length;
}

function skipped(date: string, off: DayOff): string {
  return `${spellDate(date)} is skipped: it is ${spellDayOff(off)}.`;
}

function spellDayOff({ kind, name }: DayOff): string {
  if (kind === 'saturday') return 'a Saturday';
  if (kind === 'sunday') return 'a Sunday';
  const what = kind === 'holiday' ? 'a legal holiday' : 'a day when town offices are closed';
  return name ? `${name}, ${what}` : what;
}
