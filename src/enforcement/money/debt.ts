import type { Docket } from '../docket.js';
import type { Instrument } from '../instruments/instrument.entity.js';
import { balanceOf, type Payment } from './interest.js';

export type Debt = NonNullable<ReturnType<typeof debtOf>>;

export const total = (lines: { cents: number | null }[]) =>
  lines.reduce((sum, { cents }) => sum + (cents ?? 0), 0);

/** The town's costs, once notified. However many are liable for them, they are one debt. */
export function debtOf(docket: Docket, asOf = docket.today, proposed: Payment[] = []) {
  const [notice] = docket.inForce('cost-notice');
  if (!notice) return null;
  const protest = docket.step('protested', notice);
  const ruling = docket.step('court-decided', notice) ?? docket.step('protest-decided', notice);
  const inCourt = docket.step('protest-appealed', notice) && !docket.step('court-decided', notice);

  // Nothing falls due until the last of them has had their full time.
  const lastDue = (clock: string) => {
    const dates = docket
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
  const payments = docket
    .steps('paid', notice)
    .map(({ day, cents }) => ({ day, cents: cents ?? 0 }))
    .concat(proposed)
    .sort((a, b) => a.day.localeCompare(b.day));
  const account = balanceOf({ principalCents, dueDate, payments }, asOf, docket.rules.interest);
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
export function owedUnder(docket: Docket, instrument: Instrument, asOf = docket.today): number {
  if (instrument.kind === 'cost-notice') return debtOf(docket, asOf)?.balanceCents ?? 0;
  return (instrument.cents ?? 0) - total(docket.steps('paid', instrument));
}
