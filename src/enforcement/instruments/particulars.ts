import { addDays } from '../../calendar/dates.js';
import { spellDate } from '../../calendar/spell.js';
import type { Block } from '../../documents/paper.js';
import { countClock } from '../../rulebook/duties.js';
import { spellCents } from '../../text/money.js';
import { outOfOrder } from '../../web/conflict.js';
import { Refusal } from '../../web/refusal.js';
import type { Docket } from '../docket.js';
import { debtOf, total } from '../money/debt.js';
import { penaltyOf } from '../money/penalties.js';
import { unnamedSite } from '../violation.entity.js';
import { type Instrument, ORDERS, PENALTIES } from './instrument.entity.js';

export interface Particulars {
  blocks: Block[];
  cents?: number;
}

/** What one kind of instrument must state. It throws, with the section, where it may not be issued today. */
export function particularsOf(docket: Docket, instrument: Instrument): Particulars {
  const { kind } = instrument;
  const { cite } = docket.ruleFor(kind);
  if (ORDERS.includes(kind)) return order(docket, instrument, cite);
  if (kind === 'show-cause') return showCause(docket, instrument, cite);
  if (kind === 'cost-notice') return costNotice(docket, cite);
  if (kind === 'lien') return lien(docket, cite);
  if (kind === 'reinstatement') {
    const last = docket.inForce('emergency-suspension', 'termination', 'reinstatement').at(-1);
    if (!last || last.kind === 'reinstatement')
      throw outOfOrder(`Access is not suspended or terminated (${cite}).`);
    if (docket.inForce('termination').some((notice) => !docket.step('terminated', notice)))
      throw outOfOrder(`A termination is pending. Carry it out or withdraw it first (${cite}).`);
  }
  if (!PENALTIES.includes(kind)) return { blocks: [] };
  const { cents, working } = penaltyOf(docket, instrument);
  const days = kind === 'ticket' && docket.rules.tickets.answerWithinDays;
  const answer = days ? `. Answer by ${spellDate(addDays(docket.today, days))}.` : '';
  return {
    cents,
    blocks: [{ text: working.join('\n') }, { notice: `Amount: ${spellCents(cents)}${answer}` }],
  };
}

function order({ today }: Docket, { kind, terms }: Instrument, cite: string): Particulars {
  const { deadline, milestones = [] } = terms;
  if (kind === 'abatement-order' && !deadline)
    throw Refusal.ofField('deadline', `${cite} requires a deadline.`);
  if (kind === 'consent-order' && milestones.length === 0) {
    throw Refusal.ofField('milestones', `${cite} requires specific actions, each with its time.`);
  }
  if (deadline && deadline < today)
    throw Refusal.ofField('deadline', `Has already passed (${cite}).`);
  if (milestones.some(({ due }) => due < today))
    throw Refusal.ofField('milestones', `One has already passed (${cite}).`);
  const rows = milestones.map(({ task, due }, index) => [`${index + 1}. ${task}`, spellDate(due)]);
  return {
    blocks: [
      ...(rows.length > 0 ? [{ table: { columns: ['Step', 'By'], widths: [3, 2], rows } }] : []),
      ...(deadline ? [{ notice: `Deadline: ${spellDate(deadline)}` }] : []),
    ],
  };
}

/** The last day on which notice of a show-cause hearing can be served. */
export function lastDayToServe({ town: { clocks, calendar } }: Docket, hearingOn: string): string {
  const rule = clocks['serve-show-cause'];
  return rule ? countClock(rule, calendar, calendar.startOf(hearingOn)).dueDate : hearingOn;
}

function showCause(docket: Docket, { terms }: Instrument, cite: string): Particulars {
  const { hearingOn, hearingPlace, proposedAction } = terms;
  if (!hearingOn) throw Refusal.ofField('hearingOn', `${cite} requires the day of the hearing.`);
  if (!hearingPlace) throw Refusal.ofField('hearingPlace', `${cite} requires its time and place.`);
  if (!proposedAction)
    throw Refusal.ofField('proposedAction', `${cite} requires the proposed action.`);
  const lastDay = lastDayToServe(docket, hearingOn);
  if (lastDay < docket.today) {
    throw Refusal.ofField(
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

function costNotice(docket: Docket, cite: string): Particulars {
  const costs = docket.steps('cost');
  if (docket.inForce('cost-notice').length > 0)
    throw outOfOrder(`The costs have been notified. Withdraw that notice first (${cite}).`);
  if (costs.length === 0) throw outOfOrder(`Record the town's costs first (${cite}).`);
  if (!docket.violation.ownerId)
    throw outOfOrder(`Name the property's owner first: ${cite} requires notice to them too.`);
  if (docket.violation.property === unnamedSite(docket.violation.arisesFrom))
    throw outOfOrder(`Give the property's address and parcel first (${cite}).`);
  const rows = costs.map(({ detail, text, cents }) => [
    text ?? '',
    docket.rules.costs.categories[detail ?? ''] ?? '',
    spellCents(cents ?? 0),
  ]);
  const table = { columns: ['Cost', 'Kind', 'Amount'], widths: [3, 3, 1.3], rows };
  return {
    cents: total(costs),
    blocks: [{ table }, { notice: `Total: ${spellCents(total(costs))}` }],
  };
}

function lien(docket: Docket, cite: string): Particulars {
  const debt = debtOf(docket);
  if (!debt) throw outOfOrder(`The costs have not been notified (${cite}).`);
  if (docket.inForce('lien').length > 0)
    throw outOfOrder(`A lien has already been certified (${cite}).`);
  if (debt.isHeld)
    throw outOfOrder(`A timely protest holds the lien back until it is decided (${cite}).`);
  if (!debt.dueDate)
    throw outOfOrder(
      `The time to pay runs from receipt of the notice, which is not recorded for everyone (${cite}).`,
    );
  if (debt.dueDate >= docket.today)
    throw outOfOrder(`They have until ${spellDate(debt.dueDate)} to pay (${cite}).`);
  if (debt.balanceCents <= 0) throw outOfOrder(`Nothing is owed (${cite}).`);
  const facts: [string, string][] = [
    ['Property', docket.violation.property],
    ['Owner', docket.nameOf(docket.violation.ownerId)],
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
