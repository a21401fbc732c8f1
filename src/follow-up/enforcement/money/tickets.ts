import { daysBetween } from '../../../platform/calendar/dates.js';
import { FieldError } from '../../../platform/errors/domain-error.js';
import { spellCents } from '../../../platform/text/money.js';
import type { EnforcementRules } from '../../../town/rulebook/enforcement-schema.js';

/** Each day, or part of one, is an offense. */
export function offensesBetween(from: string, to: string, cite: string): number {
  if (to < from) throw new FieldError('to', `Is before the first day of the violation (${cite}).`);
  return daysBetween(from, to) + 1;
}

export function ticketFor(
  { ladder, cite }: EnforcementRules['tickets'],
  from: string,
  to: string,
  prior: number,
) {
  const offenses = offensesBetween(from, to, cite);
  const steps = ladder.flatMap(({ dollars: cents, ceiling }, index) => {
    const first = Math.max(index + 1, prior + 1);
    const last = Math.min(index === ladder.length - 1 ? Infinity : index + 1, prior + offenses);
    return last < first ? [] : { first, last, cents, ceiling, sum: cents * (last - first + 1) };
  });
  const sumFines = (some: typeof steps) => some.reduce((sum, step) => sum + step.sum, 0);
  return {
    offenses,
    maximumCents: sumFines(steps),
    minimumCents: sumFines(steps.filter(({ ceiling }) => !ceiling)),
    cite,
    working: steps.map(({ first, last, cents, ceiling, sum }) =>
      first === last
        ? `Offense ${first}: ${ceiling ? 'up to ' : ''}${spellCents(cents)}.`
        : `Offenses ${first} to ${last}: ${spellCents(cents)} each, ${spellCents(sum)}.`,
    ),
  };
}
