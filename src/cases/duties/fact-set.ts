import type { Calendar } from '../../platform/calendar/calendar.js';
import { spellDate } from '../../platform/calendar/spell.js';
import type { ClockRule } from '../../town/rulebook/clock-rule.js';
import { computeDuties, countClock, type WorkedDuty } from '../../town/rulebook/duties.js';
import type { Fact } from '../../town/rulebook/facts.js';
import type { Town } from '../../town/rulebook/town.js';

/** A date that a person set in a document. No rule counts it, so nothing can move it. */
export interface SetDate {
  clock: string;
  id: string;
  title: string;
  /** Adds to its set's own. */
  about?: string;
  cite: string;
  who: string;
  setAt: Date;
  dueDate: string;
  metAt: Date | null;
}

/** One line of events in a case, such as one order as served on one person. A spill has just one. */
export interface FactSet {
  /** Keeps its duties apart from another set's. */
  id?: string;
  about?: string;
  facts: Fact[];
  /** Which clocks run on it, if not all. */
  runs?: (rule: ClockRule) => boolean;
  setDates?: SetDate[];
}

export function dutiesIn(factSet: FactSet, clocks: Record<string, ClockRule>, calendar: Calendar) {
  const { id, about = null, facts, runs = () => true, setDates = [] } = factSet;
  const running = Object.fromEntries(Object.entries(clocks).filter(([, rule]) => runs(rule)));
  const duties = [
    ...computeDuties(running, calendar, facts).map((duty) => ({ ...duty, about })),
    ...setDates.map((it) => ({
      ...dutyOn(it, calendar),
      about: it.about ? `${about ?? ''}: ${it.about}` : about,
    })),
  ];
  return duties.map((duty) => ({ ...duty, key: id ? `${duty.key}:${id}` : duty.key }));
}

function dutyOn(
  { clock, id, title, cite, who, setAt, dueDate, metAt }: SetDate,
  calendar: Calendar,
): WorkedDuty {
  const reading = 'The date is the one that the document gives.';
  const due = { after: 0, unit: 'days', rolls: false } as const;
  return {
    clock,
    key: `${clock}:${id}`,
    rule: { title, cite, who, kind: 'deadline', reading, starts: [], when: {}, due },
    startedAt: setAt,
    dueDate,
    dueAt: calendar.endOf(dueDate),
    working: [`It is due by the end of ${spellDate(dueDate)}.`],
    metAt,
  };
}

/** The date that a clock would give if it started on this day. */
export function dueFrom({ calendar }: Town, rule: ClockRule, day: string): string {
  return countClock(rule, calendar, calendar.startOf(day)).dueDate;
}
