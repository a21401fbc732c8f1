import { spellDate } from '../../../platform/calendar/spell.js';
import { ConflictError, FieldError } from '../../../platform/errors/domain-error.js';
import { withFullStop } from '../../../platform/text/plain-text.js';
import type { EnforcementView } from '../enforcement-view.js';
import type { StepKind } from '../steps/step-kinds.js';
import type { Instrument, Particulars } from './instrument.entity.js';

/** "the order to abate of Monday, December 7, 2026" */
export const spellPaper = (view: EnforcementView, { kind, issuedOn }: Instrument) =>
  `the ${view.nounFor({ kind })}${issuedOn ? ` of ${spellDate(issuedOn)}` : ''}`;

function findHeard(view: EnforcementView, { terms }: Instrument) {
  const heard = view.instrument(terms.aboutId);
  if (heard.withdrawnOn) throw new ConflictError('What it concerns has been withdrawn.');
  const dayOf = (kind: StepKind) => {
    const step = view.step(kind, heard);
    return step && spellDate(step.day);
  };
  return { heard, dayOf };
}

export function hearingNotice(
  view: EnforcementView,
  notice: Instrument,
  cite: string,
): Particulars {
  const { heard, dayOf } = findHeard(view, notice);
  const { hearingOn, hearingPlace } = notice.terms;
  const requested = dayOf('hearing-requested');
  if (!requested) throw new ConflictError(`No hearing has been requested (${cite}).`);
  if (dayOf('hearing-started')) throw new ConflictError(`The hearing has started (${cite}).`);
  if (!hearingOn) throw new FieldError('hearingOn', 'Give the day of the hearing.');
  if (!hearingPlace) throw new FieldError('hearingPlace', "Give the hearing's time and place.");
  if (hearingOn < view.today) throw new FieldError('hearingOn', 'That day has already passed.');
  const earlier = view.inForce(notice.kind).findLast(({ terms }) => terms.aboutId === heard.id);
  if (earlier?.terms.hearingOn === hearingOn && earlier.terms.hearingPlace === hearingPlace)
    throw new ConflictError('Notice of that day, time and place has already been issued.');
  const replaces = earlier ? ` This notice replaces ${spellPaper(view, earlier)}.` : '';
  return {
    blocks: [
      {
        text: `It concerns ${spellPaper(view, heard)}, and was requested on ${requested}.${replaces}`,
      },
      { notice: `When and where: ${spellDate(hearingOn)}, ${hearingPlace}` },
    ],
  };
}

export function hearingDecision(
  view: EnforcementView,
  paper: Instrument,
  cite: string,
): Particulars {
  const { heard, dayOf } = findHeard(view, paper);
  const { outcome, reason, present, votes } = paper.terms;
  const recorded = view.step('hearing-decided', heard);
  if (!dayOf('hearing-concluded'))
    throw new ConflictError(`Record that the hearing concluded first (${cite}).`);
  if (view.inForce(paper.kind).some(({ terms }) => terms.aboutId === heard.id))
    throw new ConflictError('Its written decision has been issued. Withdraw that first.');
  if (!outcome) throw new FieldError('outcome', 'Choose what was decided.');
  if (recorded && recorded.detail !== outcome)
    throw new FieldError('outcome', `The case records that it was ${recorded.detail ?? ''}.`);
  if (!reason) throw new FieldError('reason', 'Give the reasons, and any change to its terms.');
  const facts: [string, string | undefined][] = [
    ['Requested', dayOf('hearing-requested')],
    ['Began', dayOf('hearing-started')],
    ['Concluded', dayOf('hearing-concluded')],
    ['Decided', dayOf('hearing-decided') ?? spellDate(view.today)],
    ['Vote', present && votes ? `${votes} in favor, of ${present} members present` : undefined],
  ];
  return {
    blocks: [
      { notice: `Decision: ${spellPaper(view, heard)} is ${outcome}.` },
      { heading: outcome === 'modified' ? 'The changes, and the reasons' : 'The reasons' },
      { text: withFullStop(reason) },
      { heading: 'The proceeding' },
      { facts },
    ],
  };
}
