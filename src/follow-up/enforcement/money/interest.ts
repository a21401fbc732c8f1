import { addDays, daysBetween } from '../../../platform/calendar/dates.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { spellCents } from '../../../platform/text/money.js';
import type { EnforcementRules } from '../../../town/rulebook/enforcement-schema.js';

export interface Payment {
  day: string;
  cents: number;
}

export interface Balance {
  interestCents: number;
  paidCents: number;
  balanceCents: number;
  /** The day of the payment that cleared it. */
  paidOn: string | undefined;
  working: string[];
}

/** Hundredths of a percent, over a year of 365 days. */
const DIVISOR = 10_000n * 365n;

/**
 * Simple interest on what is unpaid. It is kept exact and rounded once, to the nearest cent. A
 * payment goes to the interest first. With no due date yet, none runs.
 */
export function computeBalance(
  debt: { principalCents: number; dueDate: string | undefined; payments: Payment[] },
  asOf: string,
  { percent, daysFree, cite }: EnforcementRules['interest'],
): Balance {
  const lastFreeDay = debt.dueDate && addDays(debt.dueDate, daysFree);
  const working = lastFreeDay
    ? [`Interest of ${percent}% a year runs after ${spellDate(lastFreeDay)} (${cite}).`]
    : [];
  let [principal, exact, interestPaid, paidCents] = [debt.principalCents, 0n, 0, 0];
  let [countedTo, paidOn] = [lastFreeDay, undefined as string | undefined];

  const accrueTo = (day: string) => {
    const days = countedTo ? daysBetween(countedTo, day) : 0;
    if (days > 0 && principal > 0) {
      exact += BigInt(principal) * BigInt(Math.round(percent * 100)) * BigInt(days);
      working.push(
        `${spellCents(principal)} × ${percent}% × ${days} days ÷ 365, to ${spellDate(day)}.`,
      );
      countedTo = day;
    }
    return Number((2n * exact + DIVISOR) / (2n * DIVISOR));
  };

  for (const { day, cents } of debt.payments.filter((payment) => payment.day <= asOf)) {
    const toInterest = Math.min(cents, accrueTo(day) - interestPaid);
    interestPaid += toInterest;
    principal -= cents - toInterest;
    paidCents += cents;
    working.push(
      `${spellCents(cents)} paid on ${spellDate(day)}${toInterest ? `, ${spellCents(toInterest)} of it for interest` : ''}.`,
    );
    if (principal <= 0) paidOn ??= day;
  }
  const interestCents = accrueTo(asOf);
  return {
    interestCents,
    paidCents,
    balanceCents: principal + interestCents - interestPaid,
    paidOn,
    working,
  };
}
