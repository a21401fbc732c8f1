import type { Calendar } from '../platform/calendar/calendar.js';
import { addDays } from '../platform/calendar/dates.js';
import { spellDate } from '../platform/calendar/spell.js';
import { DAY, later } from '../platform/clock/clock.js';
import { FieldError } from '../platform/errors/domain-error.js';
import type { CaseFile } from '../platform/ledger/case-file.js';
import { loadGroup } from './linking/group.js';
import type { Spill } from './spill.entity.js';

/** What is known of when a spill began. */
export type Onset = Pick<Spill, 'occurredAt' | 'receivedAt'>;

/** Long enough for any delay in telling the town, and short of a mistyped year. */
const LONGEST_UNREPORTED_DAYS = 180;

/** The earliest that any report of the spill gives. */
export function earliestOnset(reports: [Onset, ...Onset[]]): Onset {
  return {
    occurredAt: earliest(reports.map((it) => it.occurredAt)),
    receivedAt: earliest(reports.map((it) => it.receivedAt)) ?? reports[0].receivedAt,
  };
}

export function earliest(times: (Date | null | undefined)[]): Date | null {
  const known = times.flatMap((at) => at?.getTime() ?? []);
  return known.length > 0 ? new Date(Math.min(...known)) : null;
}

export async function loadOnset({ manager, id }: Pick<CaseFile, 'manager' | 'id'>): Promise<Onset> {
  return earliestOnset(await loadGroup(manager, id));
}

/**
 * Refuses a time at which nothing can have been known of the spill or done about it. It goes by
 * days, since a time of day is often a guess. A spill may be of any age, once someone says so.
 */
export function refuseIfTooEarly(
  field: string,
  at: Date | undefined,
  { occurredAt, receivedAt }: Onset,
  calendar: Calendar,
): void {
  if (!at) return;
  const day = calendar.dateOf(at);
  const on = calendar.dateOf(occurredAt && occurredAt < receivedAt ? occurredAt : receivedAt);
  if (occurredAt && day < on) {
    throw new FieldError(field, {
      en: `Is before the spill, which happened on ${spellDate(on)}. Check the date, or first correct when it happened.`,
      es: `Es anterior al derrame, que ocurrió el ${spellDate(on, 'es')}. Revise la fecha, o corrija primero cuándo ocurrió.`,
    });
  }
  if (day < addDays(on, -LONGEST_UNREPORTED_DAYS)) {
    throw new FieldError(field, {
      en: `Is long before the spill was reported, on ${spellDate(on)}. Check the year. If the spill is that old, first say when it happened.`,
      es: `Es muy anterior al reporte del derrame, del ${spellDate(on, 'es')}. Revise el año. Si el derrame es tan antiguo, indique primero cuándo ocurrió.`,
    });
  }
}

/**
 * For a report, which is never refused. A "first knew" that is only a little early is kept and
 * asked about, but one this early would make its reporter overdue by months on a slip of the hand.
 */
export function isKnownFarTooEarly(knownAt: Date | null | undefined, began: Date): boolean {
  return Number(knownAt ?? began) < Number(later(began, -LONGEST_UNREPORTED_DAYS * DAY));
}
