import type { EnforcementView } from '../enforcement-view.js';
import type { Instrument } from '../instruments/instrument.entity.js';
import { computeBalance, type Payment } from './interest.js';

export type Debt = NonNullable<ReturnType<typeof computeDebt>>;

export const total = (lines: { cents: number | null }[]) =>
  lines.reduce((sum, { cents }) => sum + (cents ?? 0), 0);

/** The town's costs, once notified. However many are liable for them, they are one debt. */
export function computeDebt(view: EnforcementView, asOf = view.today, proposed: Payment[] = []) {
  const [notice] = view.inForce('cost-notice');
  if (!notice) return null;
  const protest = view.step('protested', notice);
  const ruling = view.step('court-decided', notice) ?? view.step('protest-decided', notice);
  const inCourt = view.step('protest-appealed', notice) && !view.step('court-decided', notice);

  // Nothing falls due until the last of them has had their full time.
  const lastDue = (clock: string) => {
    const dates = view
      .dutiesUnder(clock, notice)
      .map(({ dueDate }) => dueDate)
      .sort();
    return dates.length === notice.recipientIds.length ? dates.at(-1) : undefined;
  };
  const lastDayToProtest = lastDue('protest-costs');
  const isTimely = protest !== undefined && (!lastDayToProtest || protest.day <= lastDayToProtest);
  const isHeld = isTimely && (!ruling || inCourt === true);
  const dueDate = isHeld ? undefined : isTimely ? lastDue('pay-after-decision') : lastDayToProtest;

  const principalCents = ruling?.cents ?? notice.cents ?? 0;
  const payments = view
    .steps('paid', notice)
    .map(({ day, cents }) => ({ day, cents: cents ?? 0 }))
    .concat(proposed)
    .sort((a, b) => a.day.localeCompare(b.day));
  const account = computeBalance({ principalCents, dueDate, payments }, asOf, view.rules.interest);
  return {
    ...account,
    notice,
    principalCents,
    dueDate,
    isHeld,
    decidedOn: isTimely && !isHeld ? ruling?.day : undefined,
    paidOn: account.paidOn ?? (principalCents === 0 ? ruling?.day : undefined),
  };
}

/** What is still owed under a ticket, a penalty or the notice of costs. */
export function owedUnder(
  view: EnforcementView,
  instrument: Instrument,
  asOf = view.today,
): number {
  if (instrument.kind === 'cost-notice') return computeDebt(view, asOf)?.balanceCents ?? 0;
  return (instrument.cents ?? 0) - total(view.steps('paid', instrument));
}
