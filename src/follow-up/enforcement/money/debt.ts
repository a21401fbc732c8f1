import { clocksFor } from '../../../cases/duties/duty.entity.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { ConflictError } from '../../../platform/errors/domain-error.js';
import { spellCents, totalCents } from '../../../platform/text/money.js';
import { computeDuties } from '../../../town/rulebook/duties.js';
import type { EnforcementView } from '../enforcement-view.js';
import type { Instrument, Issued } from '../instruments/instrument.entity.js';
import { Days, recordedDays, toFacts } from '../recorded-facts.js';
import { explainService } from '../steps/service.js';
import { computeBalance, type Payment } from './interest.js';

export type Debt = NonNullable<ReturnType<typeof computeDebt>>;

/** The town's costs, once notified. However many are liable for them, they are one debt. */
export function computeDebt(view: EnforcementView, asOf = view.today, proposed: Payment[] = []) {
  const [notice] = view.inForce('cost-notice');
  if (!notice) return null;
  const protest = view.step('protested', notice);
  const ruling = view.step('court-decided', notice) ?? view.step('protest-decided', notice);
  const inCourt = view.step('protest-appealed', notice) && !view.step('court-decided', notice);

  const lastDayToProtest = lastDue(view, notice, 'protest-costs');
  const isTimely = protest !== undefined && (!lastDayToProtest || protest.day <= lastDayToProtest);
  const isHeld = isTimely && (!ruling || inCourt === true);
  const decidedOn = isTimely && !isHeld ? ruling?.day : undefined;
  const dueDate = isTimely
    ? lastDue(view, notice, 'pay-after-decision', decidedOn)
    : lastDayToProtest;

  const principalCents = ruling?.cents ?? notice.cents ?? 0;
  const payments = view
    .steps('paid', notice)
    .map(({ day, cents }) => ({ day, cents: cents ?? 0 }))
    .concat(proposed)
    .sort((a, b) => a.day.localeCompare(b.day));
  const balance = computeBalance({ principalCents, dueDate, payments }, asOf, view.rules.interest);
  const service = view.steps('received', notice).flatMap((step) => {
    const reading = explainService(view, step);
    if (!reading) return [];
    return `${view.nameOf(step.partyId)} is taken to have received the notice on ${spellDate(step.day)}. ${reading}`;
  });
  return {
    ...balance,
    working: [...service, ...balance.working],
    notice,
    principalCents,
    dueDate,
    isHeld,
    decidedOn,
    paidOn: balance.paidOn ?? (principalCents === 0 ? ruling?.day : undefined),
  };
}

/**
 * Nothing falls due until the last of them has had their full time. The clocks are counted here,
 * and not read from the stored duties, since whether those are met rests on the debt.
 */
function lastDue(view: EnforcementView, notice: Issued, clock: string, decidedOn?: string) {
  const clocks = clocksFor(view.town, view.duties);
  const dates = notice.recipientIds.map((partyId) => {
    const days: Days = [...recordedDays(view, notice, partyId), ['protest.decided', decidedOn]];
    const duties = computeDuties(clocks, view.town.calendar, toFacts(view, days, notice));
    return duties.find((duty) => duty.clock === clock)?.dueDate;
  });
  return dates.every(Boolean) ? dates.sort().at(-1) : undefined;
}

/** What is still owed under a ticket, a penalty or the notice of costs. */
export function owedUnder(
  view: EnforcementView,
  instrument: Instrument,
  asOf = view.today,
): number {
  if (instrument.kind === 'cost-notice') return computeDebt(view, asOf)?.balanceCents ?? 0;
  const ruling = view.step('ticket-decided', instrument);
  return ((ruling ?? instrument).cents ?? 0) - totalCents(view.steps('paid', instrument));
}

/** The costs and credits that were logged on the spill after its notice of costs was issued. */
export function lateCosts(view: EnforcementView) {
  const [notice] = view.inForce('cost-notice');
  return view.spillCosts.billable.filter(
    ({ id }) => notice && !notice.terms.billed?.costs.includes(id),
  );
}

/** How to get from a notice of costs to a corrected one. */
export function spellRebilling(view: EnforcementView): string {
  const [notice] = view.inForce('cost-notice');
  return notice && view.step('paid', notice)
    ? 'Strike out its payments, withdraw that notice and issue another. Then record the payments on the new one, with their own dates'
    : 'Withdraw that notice and issue another';
}

/** Neither a lien nor a closed case may rest on more than the town is out of pocket. */
export function requireNoLateCredit(view: EnforcementView): void {
  const cents = totalCents(lateCosts(view));
  if (cents >= 0) return;
  throw new ConflictError(
    `A credit has lowered the costs by ${spellCents(-cents)} since they were notified. ${spellRebilling(view)} (${view.rules.costs.cite}).`,
  );
}
