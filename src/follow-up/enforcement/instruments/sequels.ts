// Papers that follow from another: the notice and the decision of its hearing, and a lien's release.
import { ConflictError, FieldError } from '../../../platform/errors/domain-error.js';
import type { InstrumentKind } from '../../../town/rulebook/enforcement-facts.js';
import type { EnforcementView } from '../enforcement-view.js';
import { computeDebt } from '../money/debt.js';
import type { Step } from '../steps/step.entity.js';
import { DEMANDS, type Instrument, isDraft, type Terms } from './instrument.entity.js';

const SEQUELS = {
  'hearing-notice': 'a hearing that has been requested and has not started',
  'hearing-decision': 'a hearing that has concluded',
  'lien-release': 'a lien that has been paid in full',
};
export type Sequel = keyof typeof SEQUELS;
export const isSequel = (kind: string): kind is Sequel => kind in SEQUELS;

/** The one that could be drafted for this paper as the case stands, if the town has it. */
export function possibleSequel(view: EnforcementView, paper: Instrument): Sequel | undefined {
  if (!paper.issuedOn || paper.withdrawnOn) return undefined;
  const isHeard = DEMANDS.includes(paper.kind) && view.step('hearing-requested', paper);
  const all: [Sequel, unknown][] = [
    ['hearing-notice', isHeard && !view.step('hearing-started', paper)],
    ['hearing-decision', isHeard && view.step('hearing-concluded', paper)],
    ['lien-release', paper.kind === 'lien' && computeDebt(view)?.paidOn],
  ];
  return all.find(([kind, isTime]) => isTime && view.rules.instruments[kind])?.[0];
}

/** The one that is owed and not yet issued. A hearing that is moved needs a new notice. */
export function dueSequel(view: EnforcementView, paper: Instrument): Sequel | undefined {
  const kind = possibleSequel(view, paper);
  const issued = kind && view.inForce(kind).findLast(({ terms }) => terms.aboutId === paper.id);
  const isMoved = kind === 'hearing-notice' && issued?.terms.hearingOn !== view.hearingDay(paper);
  return !issued || isMoved ? kind : undefined;
}

/** A lien that has been paid, and still stands against the property. */
export const unreleasedLien = (view: EnforcementView) =>
  view.inForce('lien').find((lien) => dueSequel(view, lien));

/** Whether it is an issued notice of a hearing that will not be held as it says. */
export function isSuperseded(view: EnforcementView, { id, kind, terms }: Instrument): boolean {
  if (kind !== 'hearing-notice') return false;
  const heard = view.instrument(terms.aboutId);
  if (heard.withdrawnOn && !view.step('hearing-started', heard)) return true;
  const latest = view.inForce(kind).findLast((it) => it.terms.aboutId === heard.id);
  return latest?.id !== id || view.hearingDay(heard) !== terms.hearingOn;
}

export const draftOfSequel = (view: EnforcementView, kind: Sequel, { id }: Instrument) =>
  view.instruments.find((it) => it.kind === kind && it.terms.aboutId === id && isDraft(it));

/** A sequel starts from what the case already records. */
export function startSequel(
  view: EnforcementView,
  kind: InstrumentKind,
  aboutId: string | undefined,
): Partial<Terms> {
  if (!isSequel(kind)) return {};
  const possible = view.instruments.filter(
    (it) => possibleSequel(view, it) === kind && (!aboutId || it.id === aboutId),
  );
  const due = possible.filter((it) => dueSequel(view, it));
  const [about, another] = due.length > 0 ? due : possible;
  if (!about) throw new ConflictError(`That paper is for ${SEQUELS[kind]}, and there is none.`);
  if (another)
    throw new FieldError(
      'aboutId',
      'It could concern several papers. Draft it from the one meant.',
    );
  const decision = view.step('hearing-decided', about);
  return {
    aboutId: about.id,
    hearingOn: kind === 'hearing-notice' ? view.hearingDay(about) : undefined,
    outcome: decision?.detail ?? undefined,
    reason: decision?.text ?? undefined,
  };
}

/** The step that issuing it amounts to, unless staff have recorded that already. */
export function stepOfIssuing(view: EnforcementView, { kind, terms }: Instrument) {
  const { aboutId: instrumentId, hearingOn, hearingPlace, outcome, reason, present, votes } = terms;
  if (!instrumentId) return undefined;
  const about = view.instrument(instrumentId);
  if (kind === 'hearing-notice' && view.hearingDay(about) !== hearingOn)
    return { kind: 'hearing-scheduled' as const, instrumentId, day: hearingOn, text: hearingPlace };
  if (kind !== 'hearing-decision' || view.step('hearing-decided', about)) return undefined;
  const decided = { detail: outcome, text: reason, present, votes };
  return { kind: 'hearing-decided' as const, instrumentId, ...decided };
}

/** A paper that states a step must not be left standing without it. */
export function requireNoSequel(view: EnforcementView, { kind, instrumentId }: Step): void {
  const isOfCosts = view.inForce('cost-notice').some(({ id }) => id === instrumentId);
  const stating = view.inForce().find((paper) => {
    if (paper.kind === 'lien-release') return kind === 'paid' && isOfCosts;
    const isOfIt = paper.kind === 'hearing-decision' && paper.terms.aboutId === instrumentId;
    return isOfIt && kind === 'hearing-decided';
  });
  if (stating) throw restedOnBy(view, stating);
}

export const restedOnBy = (view: EnforcementView, paper: Instrument) =>
  new ConflictError(`The ${view.nounFor(paper)} rests on it. Withdraw that first.`);
