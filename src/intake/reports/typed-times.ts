// The times on a page, each a date field and a time field. No fault in one refuses a report.
import type { Calendar } from '../../platform/calendar/calendar.js';
import { addDays } from '../../platform/calendar/dates.js';
import { isDateOnly } from '../../platform/calendar/spell.js';
import { DAY, later } from '../../platform/clock/clock.js';
import { clip, plainText } from '../../platform/text/plain-text.js';
import type { FormValues } from '../../platform/web/forms/form-state.js';
import { isKnownFarTooEarly } from '../../spills/onset.js';
import { LEEWAY } from '../../spills/past-time.js';
import {
  REPORT_TIMES,
  type ReportTime,
  type TypedTimes,
} from '../../spills/reports/report.entity.js';

type Times = Partial<Record<ReportTime, Date | null>>;

const TIME_ALONE = /^\d\d:\d\d(:\d\d)?$/;
const LONGEST_KEPT = 40;

/** Each time as one text: a date, a time of day, or both. */
export function joinTimes(values: FormValues): TypedTimes {
  const typed: TypedTimes = {};
  for (const field of REPORT_TIMES) {
    const parts = [values[field], values[`${field}Time`]].filter((it) => typeof it === 'string');
    typed[field] = plainText(parts.join(' ')).trim() || undefined;
  }
  return typed;
}

interface Occasion {
  /** Nothing can have happened after this. */
  latest: Date;
  /** When the page was filled in, which is long before it arrives if there was no signal. */
  typedAt: Date;
  /** What the report already has. */
  known?: Times;
}

/** Reads what it can, and sets aside what is impossible or in the future. */
export function readTypedTimes(typed: TypedTimes, calendar: Calendar, occasion: Occasion) {
  const times: Partial<Record<ReportTime, Date>> = {};
  const unusable: TypedTimes = {};
  const isTimeAlone = (field: ReportTime) => TIME_ALONE.test(typed[field] ?? '');
  // A time of day takes its date from the others, so those that have one go first.
  const rank = (field: ReportTime) => (field === 'receivedAt' ? -1 : Number(isTimeAlone(field)));

  for (const field of REPORT_TIMES.toSorted((a, b) => rank(a) - rank(b))) {
    const text = typed[field];
    if (text === undefined) continue;
    const { receivedAt } = times;
    const endOfNotice = receivedAt && later(calendar.endOf(calendar.dateOf(receivedAt)), -1);
    const latest = endOfNotice && endOfNotice < occasion.latest ? endOfNotice : occasion.latest;
    const others = { ...occasion.known, ...times };
    const readings = isTimeAlone(field)
      ? findLikelyDates(field, text, others, calendar, occasion).map((date) => `${date} ${text}`)
      : [text];
    const limit = isTimeAlone(field) && occasion.typedAt < latest ? occasion.typedAt : latest;
    const at = readings
      .map((reading) => calendar.readMoment(reading))
      .find((it) => it && it <= later(limit, LEEWAY));
    if (at) times[field] = at > latest ? latest : at;
    else unusable[field] = clip(text, LONGEST_KEPT);
  }
  const { occurredAt, receivedAt } = { ...occasion.known, ...times };
  if (isKnownFarTooEarly(times.knownAt, occurredAt ?? receivedAt ?? occasion.latest)) {
    delete times.knownAt;
    unusable.knownAt = clip(typed.knownAt ?? '', LONGEST_KEPT);
  }
  return { times, unusable };
}

/** The dates that a time of day may be on, likeliest first. */
function findLikelyDates(
  field: ReportTime,
  time: string,
  times: Times,
  calendar: Calendar,
  { typedAt }: Occasion,
) {
  const other = { occurredAt: times.knownAt, knownAt: times.occurredAt, receivedAt: null }[field];
  const day = calendar.dateOf(times[field] ?? other ?? times.receivedAt ?? typedAt);
  const at = calendar.readMoment(`${day} ${time}`);
  const isOutOfOrder = isKnownBeforeItHappened({ ...times, [field]: at }, calendar);
  // What happened at 11 PM and was known at 6 AM spans a night. A smaller gap is more likely a slip.
  const gap = Math.abs(Number(at) - Number(other));
  const spansNight = !times[field] && isOutOfOrder && gap > DAY / 2;
  const acrossNight = addDays(day, field === 'knownAt' ? 1 : -1);
  return [...(spansNight ? [acrossNight] : []), day, addDays(day, -1)];
}

/** A date with no time could be any time that day, so it is compared by its day. */
export function isKnownBeforeItHappened({ occurredAt, knownAt }: Times, calendar: Calendar) {
  if (!occurredAt || !knownAt) return false;
  return isDateOnly(knownAt, calendar.timeZone)
    ? calendar.dateOf(knownAt) < calendar.dateOf(occurredAt)
    : knownAt < occurredAt;
}

/** A report's unusable times, once `fields` have been typed again. */
export function replaceUnusable(
  before: TypedTimes | null,
  fields: string[],
  unusable: TypedTimes | null | undefined,
): TypedTimes | null {
  const entries = REPORT_TIMES.flatMap((field) => {
    const text = (fields.includes(field) ? unusable : before)?.[field];
    return text === undefined ? [] : [[field, text] as const];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : null;
}
