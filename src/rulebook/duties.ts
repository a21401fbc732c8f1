import type { Calendar } from '../calendar/calendar.js';
import { type Count, countPeriod } from '../calendar/period.js';
import { spellDate, spellMoment } from '../calendar/spell.js';
import type { ClockRule, Conditions } from './clock-rule.js';
import { type Attributes, type Fact, type FactName, FACTS } from './facts.js';

export interface WorkedDuty extends Count {
  clock: string;
  /** Unique within a case, and the same however often its duties are worked out again. */
  key: string;
  rule: ClockRule;
  startedAt: Date;
  metAt: Date | null;
}

export type DutyStatus = 'open' | 'met' | 'met_late' | 'overdue' | 'withdrawn';

export function countClock(rule: ClockRule, calendar: Calendar, from: Date): Count {
  const count = countPeriod(rule.due, calendar, from);
  return { ...count, working: [...count.working, conclusion(rule, calendar, count)] };
}

function conclusion({ kind, due }: ClockRule, calendar: Calendar, count: Count): string {
  if (due === 'immediately') return 'It is due at once.';
  const end =
    due.unit === 'hours'
      ? spellMoment(count.dueAt, calendar.timeZone)
      : `the end of ${spellDate(count.dueDate)}`;
  return kind === 'retention' ? `Keep it at least until ${end}.` : `It is due by ${end}.`;
}

/** Every duty that a case's facts give rise to, in the order of the clocks. */
export function dutiesOf(
  clocks: Record<string, ClockRule>,
  calendar: Calendar,
  facts: Fact[],
): WorkedDuty[] {
  const history = facts.toSorted((a, b) => a.at.getTime() - b.at.getTime());
  return Object.entries(clocks).flatMap(([clock, rule]) => {
    const answers = rule.metBy ? matching(history, rule.metBy, rule.metWhen) : [];
    return startsOf(rule, history).map((start) => {
      const { means, counts } = FACTS[start.name];
      const count = countClock(rule, calendar, start.at);
      return {
        ...count,
        working: [`The clock starts when ${means}.`, ...count.working],
        clock,
        key: counts === 'each' ? `${clock}:${start.id}` : clock,
        rule,
        startedAt: start.at,
        metAt: answers.find((answer) => meets(rule, start, answer))?.at ?? null,
      };
    });
  });
}

function startsOf(rule: ClockRule, history: Fact[]): Fact[] {
  for (const name of rule.starts) {
    const found = matching(history, name, rule.when);
    if (found.length === 0) continue;
    const { counts } = FACTS[name];
    if (counts === 'each') return found;
    return counts === 'first' ? found.slice(0, 1) : found.slice(-1);
  }
  return [];
}

/**
 * A letter cannot confirm a call that came after it. But a duty that arises only once is met
 * whenever the thing was done, and one counted backwards is met before its start by design.
 */
function meets({ due }: ClockRule, start: Fact, answer: Fact): boolean {
  const backwards = due !== 'immediately' && 'before' in due;
  const recurs = FACTS[start.name].counts === 'each';
  return answer !== start && (backwards || !recurs || answer.at >= start.at);
}

function matching(history: Fact[], name: FactName, conditions: Conditions = {}): Fact[] {
  const tests = Object.entries(conditions) as [keyof Attributes, unknown[]][];
  return history.filter(
    (fact) =>
      fact.name === name &&
      tests.every(([attribute, values]) => values.includes(fact.about[attribute])),
  );
}

export function statusOf(
  duty: { kind: ClockRule['kind']; dueAt: Date; metAt: Date | null; withdrawnAt?: Date | null },
  now: Date,
): DutyStatus {
  const { kind, dueAt, metAt, withdrawnAt } = duty;
  if (withdrawnAt) return 'withdrawn';
  if (kind === 'retention') return now < dueAt ? 'open' : 'met';
  // The ordinances give "immediately" no length, so lateness is not the software's to find.
  if (kind === 'immediate') return metAt ? 'met' : 'open';
  if (metAt) return metAt < dueAt ? 'met' : 'met_late';
  return now < dueAt ? 'open' : 'overdue';
}
