import { daysBetween } from '../../calendar/dates.js';
import type { EnforcementRules } from '../../rulebook/enforcement-schema.js';
import { spellCents } from '../../text/money.js';
import { Refusal } from '../../web/refusal.js';

/** Each day, or part of one, is an offense. */
export function offensesBetween(from: string, to: string, cite: string): number {
  if (to < from) throw Refusal.ofField('to', `Is before the first day of the violation (${cite}).`);
  return daysBetween(from, to) + 1;
}

export function ticketFor(
  { ladder, cite }: EnforcementRules['tickets'],
  from: string,
  to: string,
  prior: number,
) {
  const offenses = offensesBetween(from, to, cite);
  const rungs = ladder.flatMap(({ dollars: cents, ceiling }, index) => {
    const first = Math.max(index + 1, prior + 1);
    const last = Math.min(index === ladder.length - 1 ? Infinity : index + 1, prior + offenses);
    return last < first ? [] : { first, last, cents, ceiling, sum: cents * (last - first + 1) };
  });
  const sumOf = (some: typeof rungs) => some.reduce((sum, rung) => sum + rung.sum, 0);
  return {
    offenses,
    maximumCents: sumOf(rungs),
    minimumCents: sumOf(rungs.filter(({ ceiling }) => !ceiling)),
    cite,
    working: rungs.map(({ first, last, cents, ceiling, sum }) =>
      first === last
        ? `Offense ${first}: ${ceiling ? 'up to ' : ''}${spellCents(cents)}.`
        : `Offenses ${first} to ${last}: ${spellCents(cents)} each, ${spellCents(sum)}.`,
    ),
  };
}
