import { Temporal } from 'temporal-polyfill';
import { type Language, sayIn } from '../text/language.js';

const TIME = { hour: 'numeric', minute: '2-digit' } as const;
const STYLES = {
  date: { dateStyle: 'full' },
  day: { dateStyle: 'medium' },
  moment: { month: 'short', day: 'numeric', year: 'numeric', ...TIME },
  time: TIME,
} as const;

// Making a formatter costs about a hundred times as much as using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

function spell(style: keyof typeof STYLES, instant: Date, timeZone: string, language: Language) {
  const key = `${style} ${timeZone} ${language}`;
  const formatter =
    formatters.get(key) ??
    new Intl.DateTimeFormat(`${language}-US`, { ...STYLES[style], timeZone });
  formatters.set(key, formatter);
  // Intl's narrow no-break spaces would force a text message out of the 7-bit alphabet.
  return formatter.format(instant).replace(/\s/g, ' ');
}

/** "Tuesday, December 1, 2026" */
export function spellDate(date: string, language: Language = 'en'): string {
  return spell('date', new Date(`${date}T00:00Z`), 'UTC', language);
}

/** "Nov 25, 2026" */
export function spellDay(date: string): string {
  return spell('day', new Date(`${date}T00:00Z`), 'UTC', 'en');
}

/** "Nov 25, 2026, 9:20 AM" */
export function spellMoment(instant: Date, timeZone: string, language: Language = 'en'): string {
  return spell('moment', instant, timeZone, language);
}

/** A date that was given with no time is stored as its first instant. */
export function isDateOnly(instant: Date, timeZone: string): boolean {
  return instant.getTime() % 60_000 === 0 && spellTime(instant, timeZone) === '12:00 AM';
}

/** For what a person may have given by its date alone, so that no time of day is made up. */
export function spellMomentOrDay(instant: Date, timeZone: string, language: Language = 'en') {
  return spell(isDateOnly(instant, timeZone) ? 'day' : 'moment', instant, timeZone, language);
}

/** "9:20 AM" */
export function spellTime(instant: Date, timeZone: string): string {
  return spell('time', instant, timeZone, 'en');
}

/** "45 s", "3 min", "2 h 5 min" or, from 48 hours, "3 days". Rounds down, and never below zero. */
export function spellDuration(ms: number, language: Language = 'en'): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (minutes === 0) return `${seconds} s`;
  if (hours === 0) return `${minutes} min`;
  if (hours >= 48) return `${Math.floor(hours / 24)} ${sayIn(language)('days', 'días')}`;
  return minutes % 60 === 0 ? `${hours} h` : `${hours} h ${minutes % 60} min`;
}

export function onTheWall(instant: Date, timeZone: string): string {
  const zoned = Temporal.Instant.fromEpochMilliseconds(instant.getTime()).toZonedDateTimeISO(
    timeZone,
  );
  return zoned.toPlainDateTime().toString({ smallestUnit: 'minute' });
}
