import { spellDate } from '../../../platform/calendar/spell.js';
import { ConflictError, FieldError } from '../../../platform/errors/domain-error.js';
import { spellCents } from '../../../platform/text/money.js';
import { SERVICE_METHODS } from '../../../town/rulebook/enforcement-schema.js';
import type { EnforcementView } from '../enforcement-view.js';
import type { Instrument } from '../instruments/instrument.entity.js';
import { lastDayToServe } from '../instruments/particulars.js';
import { computeDebt, owedUnder } from '../money/debt.js';
import { OUTCOMES, type StepKind } from './step-kinds.js';

export interface Proposed {
  kind: StepKind;
  day: string;
  detail?: string;
  amount?: number;
  present?: number;
  votes?: number;
  cite: string;
}

/** The values that a step's `detail` can take, each with its words. */
export function choicesFor(
  view: EnforcementView,
  kind: StepKind,
  instrument?: Instrument,
): [string, string][] {
  const plain = (ids: readonly string[]) =>
    ids.map((id): [string, string] => [id, id.replace('-', ' ')]);
  if (kind === 'cost') return Object.entries(view.rules.costs.categories);
  if (kind === 'hearing-decided') return plain(OUTCOMES);
  if (kind === 'sent' && instrument)
    return plain(view.ruleFor(instrument.kind).serveBy ?? SERVICE_METHODS);
  if (kind !== 'milestone-met') return [];
  const met = view.steps(kind, instrument).map(({ detail }) => detail);
  const all = (instrument?.terms.milestones ?? []).map(({ task }, index): [string, string] => [
    String(index + 1),
    task,
  ]);
  return all.filter(([number]) => !met.includes(number));
}

/** What the ordinance requires of one kind of step, beyond its coming in order. */
export function check(
  view: EnforcementView,
  step: Proposed,
  instrument: Instrument | undefined,
): void {
  const { kind, detail, cite } = step;
  const choices = choicesFor(view, kind, instrument).map(([value]) => value);
  if ((choices.length > 0 || kind === 'milestone-met') && !choices.includes(detail ?? '')) {
    throw new FieldError(
      'detail',
      `Under ${cite}, must be one of: ${choices.join(', ') || 'none is left'}.`,
    );
  }
  if (kind === 'cost' && computeDebt(view)) {
    throw new ConflictError(
      `The costs have been notified. Withdraw that notice to add to them (${cite}).`,
    );
  }
  if (!instrument) return;
  requireNoLien(view, kind, instrument);
  if (kind === 'terminated') checkTermination(view, step, instrument);
  if (kind === 'hearing-scheduled' && view.step('hearing-started', instrument))
    throw new ConflictError(`The hearing has started (${cite}).`);
  if (instrument.kind === 'show-cause') checkNotice(view, step, instrument);
  if (kind === 'hearing-started') {
    const set = view.hearingDay(instrument);
    if (!set) throw new ConflictError(`Schedule the hearing first (${cite}).`);
    if (step.day < set)
      throw new FieldError('day', `Is before the day that was set, ${spellDate(set)} (${cite}).`);
  }
  if (kind === 'hearing-decided' && instrument.kind !== 'show-cause') checkQuorum(view, step);
  if (step.amount !== undefined) checkAmount(view, step, instrument);
}

function checkNotice(view: EnforcementView, { kind, day }: Proposed, notice: Instrument): void {
  const { cite } = view.ruleFor(notice.kind);
  const lastDay = lastDayToServe(view, notice.terms.hearingOn ?? day);
  if ((kind === 'sent' || kind === 'received') && day > lastDay) {
    const message = `${cite} requires service by ${spellDate(lastDay)}. Withdraw this notice, and set a later day.`;
    throw new FieldError('day', message);
  }
  if (
    kind === 'hearing-started' &&
    view.steps('received', notice).length < notice.recipientIds.length
  ) {
    throw new ConflictError(`Not everyone has been served (${cite}).`);
  }
}

function checkQuorum(
  { rules: { hearings } }: EnforcementView,
  { present = 0, votes = 0, cite }: Proposed,
): void {
  if (!hearings.quorum) return;
  if (present < hearings.quorum)
    throw new FieldError('present', `${cite} requires ${hearings.quorum} members to be present.`);
  if (votes > present || votes * 2 <= present)
    throw new FieldError('votes', `${cite} requires a majority of those present.`);
}

function checkAmount(
  view: EnforcementView,
  { kind, day, amount = 0, cite }: Proposed,
  instrument: Instrument,
) {
  if (kind !== 'paid') {
    if (amount <= (instrument.cents ?? 0)) return;
    throw new FieldError(
      'amount',
      `A decision can affirm or reduce ${spellCents(instrument.cents ?? 0)}, and no more (${cite}).`,
    );
  }
  // A payment entered late also takes away the interest that ran after it.
  const debt =
    instrument.kind === 'cost-notice' && computeDebt(view, view.today, [{ day, cents: amount }]);
  const left = debt ? debt.balanceCents : owedUnder(view, instrument) - amount;
  if (left < 0)
    throw new FieldError('amount', `Is ${spellCents(-left)} more than is owed (${cite}).`);
}

/** A certificate states a debt, so what the debt rests on cannot change under it. */
export function requireNoLien(
  view: EnforcementView,
  kind: StepKind,
  on: Instrument | undefined,
): void {
  if (on?.kind !== 'cost-notice' || kind === 'paid' || view.inForce('lien').length === 0) return;
  throw new ConflictError(`The lien rests on this. Withdraw it first (${view.rules.costs.cite}).`);
}

function checkTermination(view: EnforcementView, { day }: Proposed, notice: Instrument): void {
  const { cite } = view.rules.hearings;
  const asked = view.step('hearing-requested', notice);
  if (asked && (view.step('hearing-decided', notice)?.day ?? '9') > day)
    throw new ConflictError(`The hearing has not been decided (${cite}).`);
  const open = view.dutiesUnder('request-hearing', notice).find(({ dueDate }) => dueDate >= day);
  if (!asked && open)
    throw new ConflictError(
      `They may ask for a hearing until ${spellDate(open.dueDate)} (${cite}).`,
    );
}
