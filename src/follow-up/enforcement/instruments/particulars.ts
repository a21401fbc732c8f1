import { dueFrom } from '../../../cases/duties/fact-set.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import type { Block } from '../../../platform/documents/paper.js';
import { ConflictError, FieldError } from '../../../platform/errors/domain-error.js';
import { spellCents } from '../../../platform/text/money.js';
import type { EnforcementView } from '../enforcement-view.js';
import { computePenalty } from '../money/penalties.js';
import { lastDayToAnswer } from '../money/ticket-answer.js';
import { costNotice, lien, lienRelease } from './cost-papers.js';
import { hearingDecision, hearingNotice, spellPaper } from './hearing-papers.js';
import { type Instrument, ORDERS, type Particulars, PENALTIES } from './instrument.entity.js';

/** What one kind of instrument must state. It throws, with the section, where it may not be issued today. */
export function writeParticulars(view: EnforcementView, instrument: Instrument): Particulars {
  const { kind } = instrument;
  const { cite } = view.ruleFor(kind);
  if (ORDERS.includes(kind)) return order(view, instrument, cite);
  if (kind === 'show-cause') return showCause(view, instrument, cite);
  if (kind === 'cost-notice') return costNotice(view, cite);
  if (kind === 'lien') return lien(view, cite);
  if (kind === 'lien-release') return lienRelease(view, instrument, cite);
  if (kind === 'hearing-notice') return hearingNotice(view, instrument, cite);
  if (kind === 'hearing-decision') return hearingDecision(view, instrument, cite);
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
  const lastDay = kind === 'ticket' && lastDayToAnswer(view);
  const answer = lastDay ? `. Answer by ${spellDate(lastDay)}.` : '';
  const label = kind === 'criminal-fine' ? 'Fine sought' : 'Amount';
  return {
    cents,
    blocks: [
      ...reciteOrder(view, instrument),
      { heading: 'The amount' },
      { text: working.join('\n') },
      { notice: `${label}: ${spellCents(cents)}${answer}` },
    ],
  };
}

/** A penalty for ignoring an order says which order, and that they had it. */
function reciteOrder(view: EnforcementView, { terms }: Instrument): Block[] {
  if (!terms.orderId) return [];
  const ignored = view.instrument(terms.orderId);
  const { deadline } = ignored.terms;
  const receipts = view.violation.violatorIds.flatMap((id) => {
    const day = view.step('received', ignored, id)?.day;
    return day ? `It was served on ${view.nameOf(id)} on ${spellDate(day)}.` : [];
  });
  const sentences = [
    `The offense is failing to comply with ${spellPaper(view, ignored)} (${view.ruleFor(ignored.kind).cite}).`,
    ...receipts,
    ...(deadline ? [`Its deadline was ${spellDate(deadline)}.`] : []),
  ];
  return [{ heading: 'What was not complied with' }, { text: sentences.join(' ') }];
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
  if (deadline && milestones.some(({ due }) => due > deadline))
    throw new FieldError('milestones', 'One falls after the deadline for the whole order.');
  if (milestones.length === 0 && /\bsteps below\b/i.test(terms.text))
    throw new FieldError(
      'milestones',
      'Its words speak of "the steps below". List them, or reword it.',
    );
  const rows = milestones.map(({ task, due }, index) => [`${index + 1}. ${task}`, spellDate(due)]);
  return {
    blocks: [
      ...(rows.length > 0
        ? [
            { heading: 'Steps that you must take, each by its date' },
            { table: { columns: ['Step', 'By'], widths: [3, 2], rows } },
          ]
        : []),
      ...(deadline
        ? [
            {
              notice: `Deadline: ${spellDate(deadline)}. All work under this order must be finished by then.`,
            },
          ]
        : []),
    ],
  };
}

/** The last day on which notice of a show-cause hearing can be served. */
export function lastDayToServe({ town }: EnforcementView, hearingOn: string): string {
  const rule = town.clocks['serve-show-cause'];
  return rule ? dueFrom(town, rule, hearingOn) : hearingOn;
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
      { heading: 'The proposed action' },
      { text: proposedAction },
      { notice: `Hearing: ${spellDate(hearingOn)}, ${hearingPlace}` },
    ],
  };
}
