import type { Task } from '../../../cases/tasks/task.js';
import { spellCents, totalCents } from '../../../platform/text/money.js';
import type { InstrumentKind } from '../../../town/rulebook/enforcement-facts.js';
import type { EnforcementView } from '../enforcement-view.js';
import { instrumentPage } from '../instruments/instrument.entity.js';
import { computeDebt, lateCosts, spellRebilling } from '../money/debt.js';
import { billingPlace } from './task-places.js';

/** Whether or not it has since been issued. */
const isDrafted = ({ instruments }: EnforcementView, kind: InstrumentKind) =>
  instruments.some((it) => it.kind === kind && !it.withdrawnOn);

/** The town has a notice of costs, and none has been drafted. */
export function canBill(view: EnforcementView): boolean {
  return !isDrafted(view, 'cost-notice') && view.rules.instruments['cost-notice'] !== undefined;
}

const unbilledCents = (view: EnforcementView) =>
  canBill(view) ? totalCents([...view.spillCosts.billable, ...view.steps('cost')]) : 0;

export function ownerTask(view: EnforcementView, overview: string): Task[] {
  if (view.violation.ownerId || view.inForce('cost-notice').length > 0) return [];
  return [
    {
      title: "Name the property's owner",
      status: 'todo',
      detail: 'The notice of costs must go to the owner too.',
      page: `${overview}/violation`,
      action: { label: 'Name the owner', form: 'violation' },
    },
  ];
}

export function billingTask(view: EnforcementView, overview: string): Task[] {
  const cents = unbilledCents(view);
  const title = `Bill the town's costs of ${spellCents(cents)}`;
  return cents > 0 ? [{ title, status: 'todo', ...billingPlace(overview) }] : [];
}

/** The time to pay the costs has run out, and no lien has been drafted. */
export function canCertifyLien(view: EnforcementView): boolean {
  const debt = computeDebt(view);
  if (!debt?.dueDate || debt.isHeld || isDrafted(view, 'lien') || !view.rules.instruments.lien)
    return false;
  return debt.dueDate < view.today && debt.balanceCents > 0;
}

export function lienTask(view: EnforcementView, overview: string): Task[] {
  if (!canCertifyLien(view)) return [];
  const name = view.nounFor({ kind: 'lien' });
  return [
    {
      title: `Issue the ${name}`,
      status: 'todo',
      detail: "The town's costs were not paid in time.",
      page: `${overview}/costs`,
      action: { label: `Draft the ${name}`, form: 'lien' },
    },
  ];
}

/** The town may forgo a late cost. It may not keep a late credit. */
export function rebillingTask(view: EnforcementView): Task[] {
  const [notice] = view.inForce('cost-notice');
  const cents = totalCents(lateCosts(view));
  if (!notice || cents === 0) return [];
  return [
    {
      title: `Correct the notice of costs, which is ${spellCents(Math.abs(cents))} too ${cents < 0 ? 'high' : 'low'}`,
      status: cents < 0 ? 'due' : 'optional',
      detail: `A ${cents < 0 ? 'credit' : 'cost'} was logged on the spill after it. ${spellRebilling(view)}.`,
      page: instrumentPage(notice),
      action: { label: 'Open the notice of costs' },
    },
  ];
}
