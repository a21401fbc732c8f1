import { addDays } from '../../../platform/calendar/dates.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import type { Block } from '../../../platform/documents/paper.js';
import { ConflictError, FieldError } from '../../../platform/errors/domain-error.js';
import { spellCents } from '../../../platform/text/money.js';
import { countClock } from '../../../town/rulebook/duties.js';
import type { EnforcementView } from '../enforcement-view.js';
import { computeDebt, total } from '../money/debt.js';
import { computePenalty } from '../money/penalties.js';
import { unnamedSite } from '../violation.entity.js';
import { type Instrument, ORDERS, PENALTIES, Terms } from './instrument.entity.js';

export interface Particulars {
  blocks: Block[];
  cents?: number;
  billed?: Terms['billed'];
}

/** What one kind of instrument must state. It throws, with the section, where it may not be issued today. */
export function writeParticulars(view: EnforcementView, instrument: Instrument): Particulars {
  const { kind } = instrument;
  const { cite } = view.ruleFor(kind);
  if (ORDERS.includes(kind)) return order(view, instrument, cite);
  if (kind === 'show-cause') return showCause(view, instrument, cite);
  if (kind === 'cost-notice') return costNotice(view, cite);
  if (kind === 'lien') return lien(view, cite);
  if (kind === 'reinstatement') {
    const last = view.inForce('emergency-suspension', 'termination', 'reinstatement').at(-1);
    if (!last || last.kind === 'reinstatement')
      throw new ConflictError(`Access is not suspended or terminated (${cite}).`);
    if (view.inForce('termination').some((notice) => !view.step('terminated', notice)))
      throw new ConflictError(
        `A termination is pending. Carry it out or withdraw it first (${cite}).`,
      );
  }
  if (!PENALTIES.includes(kind)) return { blocks: [] };
  const { cents, working } = computePenalty(view, instrument);
  const days = kind === 'ticket' && view.rules.tickets.answerWithinDays;
  const answer = days ? `. Answer by ${spellDate(addDays(view.today, days))}.` : '';
  return {
    cents,
    blocks: [{ text: working.join('\n') }, { notice: `Amount: ${spellCents(cents)}${answer}` }],
  };
}

function order({ today }: EnforcementView, { kind, terms }: Instrument, cite: string): Particulars {
  const { deadline, milestones = [] } = terms;
  if (kind === 'abatement-order' && !deadline)
    throw new FieldError('deadline', `${cite} requires a deadline.`);
  if (kind === 'consent-order' && milestones.length === 0) {
    throw new FieldError('milestones', `${cite} requires specific actions, each with its time.`);
  }
  if (deadline && deadline < today)
    throw new FieldError('deadline', `Has already passed (${cite}).`);
  if (milestones.some(({ due }) => due < today))
    throw new FieldError('milestones', `One has already passed (${cite}).`);
  const rows = milestones.map(({ task, due }, index) => [`${index + 1}. ${task}`, spellDate(due)]);
  return {
    blocks: [
      ...(rows.length > 0 ? [{ table: { columns: ['Step', 'By'], widths: [3, 2], rows } }] : []),
      ...(deadline ? [{ notice: `Deadline: ${spellDate(deadline)}` }] : []),
    ],
  };
}

/** The last day on which notice of a show-cause hearing can be served. */
export function lastDayToServe(
  { town: { clocks, calendar } }: EnforcementView,
  hearingOn: string,
): string {
  const rule = clocks['serve-show-cause'];
  return rule ? countClock(rule, calendar, calendar.startOf(hearingOn)).dueDate : hearingOn;
}

function showCause(view: EnforcementView, { terms }: Instrument, cite: string): Particulars {
  const { hearingOn, hearingPlace, proposedAction } = terms;
  if (!hearingOn) throw new FieldError('hearingOn', `${cite} requires the day of the hearing.`);
  if (!hearingPlace) throw new FieldError('hearingPlace', `${cite} requires its time and place.`);
  if (!proposedAction)
    throw new FieldError('proposedAction', `${cite} requires the proposed action.`);
  const lastDay = lastDayToServe(view, hearingOn);
  if (lastDay < view.today) {
    throw new FieldError(
      'hearingOn',
      `Is too soon: ${cite} would have needed service by ${spellDate(lastDay)}.`,
    );
  }
  return {
    blocks: [
      { facts: [['Proposed action', proposedAction]] },
      { notice: `Hearing: ${spellDate(hearingOn)}, ${hearingPlace}` },
    ],
  };
}

function costNotice(view: EnforcementView, cite: string): Particulars {
  const { spills, billable } = view.spillCosts;
  const costs = [...billable.map((it) => ({ ...it, detail: null })), ...view.steps('cost')];
  if (view.inForce('cost-notice').length > 0)
    throw new ConflictError(`The costs have been notified. Withdraw that notice first (${cite}).`);
  if (total(costs) <= 0) throw new ConflictError(`Record the town's costs first (${cite}).`);
  if (!view.violation.ownerId)
    throw new ConflictError(
      `Name the property's owner first: ${cite} requires notice to them too.`,
    );
  if (view.violation.property === unnamedSite(view.violation.arisesFrom))
    throw new ConflictError(`Give the property's address and parcel first (${cite}).`);
  const rows = costs.map(({ detail, text, cents }) => [
    text ?? '',
    detail ? (view.rules.costs.categories[detail] ?? '') : 'Response to the spill',
    spellCents(cents ?? 0),
  ]);
  const table = { columns: ['Cost', 'Kind', 'Amount'], widths: [3, 3, 1.3], rows };
  return {
    cents: total(costs),
    billed: billable.length > 0 ? { spills, costs: billable.map(({ id }) => id) } : undefined,
    blocks: [{ table }, { notice: `Total: ${spellCents(total(costs))}` }],
  };
}

function lien(view: EnforcementView, cite: string): Particulars {
  const debt = computeDebt(view);
  if (!debt) throw new ConflictError(`The costs have not been notified (${cite}).`);
  if (view.inForce('lien').length > 0)
    throw new ConflictError(`A lien has already been certified (${cite}).`);
  if (debt.isHeld)
    throw new ConflictError(`A timely protest holds the lien back until it is decided (${cite}).`);
  if (!debt.dueDate)
    throw new ConflictError(
      `The time to pay runs from receipt of the notice, which is not recorded for everyone (${cite}).`,
    );
  if (debt.dueDate >= view.today)
    throw new ConflictError(`They have until ${spellDate(debt.dueDate)} to pay (${cite}).`);
  if (debt.balanceCents <= 0) throw new ConflictError(`Nothing is owed (${cite}).`);
  const facts: [string, string][] = [
    ['Property', view.violation.property],
    ['Owner', view.nameOf(view.violation.ownerId)],
    ['Costs notified', spellDate(debt.notice.issuedOn)],
    ['Due', spellDate(debt.dueDate)],
    ['Costs', spellCents(debt.principalCents)],
    ['Interest to date', spellCents(debt.interestCents)],
    ['Paid', spellCents(debt.paidCents)],
  ];
  const owed = `Unpaid today: ${spellCents(debt.balanceCents)}. Interest continues to run.`;
  return {
    cents: debt.balanceCents,
    blocks: [{ facts }, { text: debt.working.join('\n'), look: 'small' }, { notice: owed }],
  };
}
