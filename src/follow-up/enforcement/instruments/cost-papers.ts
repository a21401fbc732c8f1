import { spellDate } from '../../../platform/calendar/spell.js';
import { addressOnOneLine } from '../../../platform/documents/letter.js';
import type { Block } from '../../../platform/documents/paper.js';
import { ConflictError } from '../../../platform/errors/domain-error.js';
import { spellCents, totalCents } from '../../../platform/text/money.js';
import type { EnforcementView } from '../enforcement-view.js';
import { computeDebt, requireNoLateCredit } from '../money/debt.js';
import { spellProperty } from './addresses.js';
import type { Instrument, Particulars } from './instrument.entity.js';

export function listCosts(view: EnforcementView): Particulars & { cents: number } {
  const { spills, billable } = view.spillCosts;
  const costs = [...billable.map((it) => ({ ...it, detail: null })), ...view.steps('cost')];
  const rows = costs.map(({ detail, text, cents }) => [
    text ?? '',
    detail ? (view.rules.costs.categories[detail] ?? '') : 'Response to the spill',
    spellCents(cents ?? 0),
  ]);
  const table = { columns: ['Cost', 'Kind', 'Amount'], widths: [3, 3, 1.4], rows };
  const cents = totalCents(costs);
  return {
    cents,
    billed: billable.length > 0 ? { spills, costs: billable.map(({ id }) => id) } : undefined,
    blocks: [{ heading: 'The costs' }, { table }, { notice: `Total: ${spellCents(cents)}` }],
  };
}

export function costNotice(view: EnforcementView, cite: string): Particulars {
  const costs = listCosts(view);
  if (view.inForce('cost-notice').length > 0)
    throw new ConflictError(`The costs have been notified. Withdraw that notice first (${cite}).`);
  if (costs.cents <= 0) throw new ConflictError(`Record the town's costs first (${cite}).`);
  if (!view.violation.ownerId)
    throw new ConflictError(
      `Name the property's owner first. The notice must go to them too (${cite}).`,
    );
  return costs;
}

function describeProperty(view: EnforcementView): [string, string][] {
  const owner = view.parties.find(({ id }) => id === view.violation.ownerId);
  return [
    ['Property', spellProperty(view)],
    ['Owner', owner?.name ?? ''],
    ["Owner's mailing address", addressOnOneLine(owner?.address)],
  ];
}

export function lien(view: EnforcementView, cite: string): Particulars {
  const debt = computeDebt(view);
  if (!debt) throw new ConflictError(`The costs have not been notified (${cite}).`);
  if (view.inForce('lien').length > 0)
    throw new ConflictError(`A lien has already been certified (${cite}).`);
  requireNoLateCredit(view);
  if (debt.isHeld)
    throw new ConflictError(`A timely protest holds the lien back until it is decided (${cite}).`);
  if (!debt.dueDate)
    throw new ConflictError(
      `The time to pay runs from receipt of the notice, which is not recorded for everyone (${cite}).`,
    );
  if (debt.dueDate >= view.today)
    throw new ConflictError(`They have until ${spellDate(debt.dueDate)} to pay (${cite}).`);
  if (debt.balanceCents <= 0) throw new ConflictError(`Nothing is owed (${cite}).`);
  const facts: [string, string | undefined][] = [
    ...describeProperty(view),
    ['Costs notified', spellDate(debt.notice.issuedOn)],
    ['Protest decided', debt.decidedOn && spellDate(debt.decidedOn)],
    ['Due', spellDate(debt.dueDate)],
    ['Costs', spellCents(debt.principalCents)],
    ['Interest to date', spellCents(debt.interestCents)],
    ['Paid', spellCents(debt.paidCents)],
  ];
  const { percent, cite: interestCite } = view.rules.interest;
  const owed = `Unpaid today: ${spellCents(debt.balanceCents)}. Unpaid costs bear interest at ${percent}% a year (${interestCite}).`;
  const working: Block = { text: debt.working.join('\n'), look: 'small' };
  return { cents: debt.balanceCents, blocks: [{ facts }, working, { notice: owed }] };
}

export function lienRelease(view: EnforcementView, { terms }: Instrument, cite: string) {
  const certificate = view.inForce('lien').find(({ id }) => id === terms.aboutId);
  const debt = computeDebt(view);
  if (!certificate || !debt) throw new ConflictError(`That lien is not in force (${cite}).`);
  if (view.inForce('lien-release').length > 0)
    throw new ConflictError(`The lien has already been released (${cite}).`);
  if (!debt.paidOn)
    throw new ConflictError(`${spellCents(debt.balanceCents)} is still owed (${cite}).`);
  const facts: [string, string][] = [
    ...describeProperty(view),
    ['Lien certified', spellDate(certificate.issuedOn)],
    ['Amount certified', spellCents(certificate.cents ?? 0)],
    ['Paid in all, with interest', spellCents(debt.paidCents)],
    ['Paid in full on', spellDate(debt.paidOn)],
  ];
  return { blocks: [{ facts }] };
}
