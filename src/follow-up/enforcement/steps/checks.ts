import { spellDate } from '../../../platform/calendar/spell.js';
import { ConflictError, FieldError } from '../../../platform/errors/domain-error.js';
import { spellCents } from '../../../platform/text/money.js';
import { SERVICE_METHODS } from '../../../town/rulebook/enforcement-schema.js';
import type { EnforcementView } from '../enforcement-view.js';
import type { Instrument } from '../instruments/instrument.entity.js';
import { lastDayToServe } from '../instruments/particulars.js';
import { computeDebt, owedUnder, spellRebilling } from '../money/debt.js';
import { waysToServe } from './service.js';
import { COURT_FINDINGS, HEARING_OUTCOMES, type StepKind } from './step-kinds.js';
import type { Step } from './step.entity.js';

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
  if (kind === 'hearing-decided') return plain(HEARING_OUTCOMES);
  if (kind === 'ticket-decided') return plain(COURT_FINDINGS);
  if (kind === 'received' && instrument) {
    const ways = waysToServe(view, instrument).map(([id, { name }]): [string, string] => [
      id,
      name,
    ]);
    return ways.length > 0 ? [['', 'They signed for it, or acknowledged it'], ...ways] : [];
  }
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
export function checkStep(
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
    throw new ConflictError(`The costs have been notified. ${spellRebilling(view)} (${cite}).`);
  }
  if (!instrument) return;
  requireNoLien(view, kind, instrument);
  const obstacle = obstacleTo(view, kind, instrument);
  if (obstacle) throw new ConflictError(`${obstacle} (${cite}).`);
  if (instrument.kind === 'ticket') checkCourtDay(view, step, instrument);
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

/** Why a step on a ticket or a penalty has no place just now. */
export function obstacleTo(
  view: EnforcementView,
  kind: StepKind,
  paper: Instrument,
): string | undefined {
  if (kind === 'kept' && view.problemsWith(paper).length === 0) return 'It needs no review';
  if (paper.kind !== 'ticket') return undefined;
  const isDecided = view.step('ticket-decided', paper) !== undefined;
  const isPaid = owedUnder(view, paper) <= 0;
  if (kind === 'court-hearing-requested' || kind === 'court-hearing-scheduled') {
    if (isDecided) return 'The court has decided it';
    if (isPaid) return 'It has been paid, which disposes of it';
  }
  if (kind === 'ticket-decided' && !sentToCourt(view, paper))
    return 'Record the request for a hearing, or the criminal complaint, first';
  if (kind !== 'complaint-sought') return undefined;
  if (isPaid) return 'Nothing is owed on it';
  if (!isDecided && view.step('court-hearing-requested', paper))
    return 'The court has yet to hear it';
  const running = runningAnswer(view, paper, view.today);
  return running && !isDecided
    ? `They have until ${spellDate(running.dueDate)} to answer`
    : undefined;
}

const sentToCourt = (view: EnforcementView, ticket: Instrument) =>
  view.step('court-hearing-requested', ticket) ?? view.step('complaint-sought', ticket);

const runningAnswer = (view: EnforcementView, { id }: Instrument, day: string) =>
  view.duties.find(
    (it) => it.key.includes(id) && !it.withdrawnAt && !it.metAt && it.dueDate >= day,
  );

function checkCourtDay(view: EnforcementView, { kind, day, cite }: Proposed, ticket: Instrument) {
  const since = kind === 'ticket-decided' && sentToCourt(view, ticket)?.day;
  if (since && day < since)
    throw new FieldError(
      'day',
      `Is before it went to the court, on ${spellDate(since)} (${cite}).`,
    );
  const running = kind === 'complaint-sought' && runningAnswer(view, ticket, day);
  if (running)
    throw new FieldError(
      'day',
      `They had until ${spellDate(running.dueDate)} to answer (${cite}).`,
    );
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
  // What was paid on an earlier, higher notice is a fact, and the difference is then a refund.
  if (
    instrument.issuedOn &&
    day <= instrument.issuedOn &&
    wasPaidBefore(view, instrument, { day, amount })
  )
    return;
  // A payment entered late also takes away the interest that ran after it.
  const debt =
    instrument.kind === 'cost-notice' && computeDebt(view, view.today, [{ day, cents: amount }]);
  const left = debt ? debt.balanceCents : owedUnder(view, instrument) - amount;
  if (left < 0)
    throw new FieldError('amount', `Is ${spellCents(-left)} more than is owed (${cite}).`);
}

function wasPaidBefore(
  view: EnforcementView,
  notice: Instrument,
  paid: { day: string; amount: number },
) {
  const matches = ({ kind, day, cents }: Step) =>
    kind === 'paid' && day === paid.day && cents === paid.amount;
  const earlier = view.allSteps.filter(
    (it) =>
      matches(it) &&
      it.instrumentId !== notice.id &&
      view.instrument(it.instrumentId ?? undefined).kind === 'cost-notice',
  );
  return (
    notice.kind === 'cost-notice' &&
    earlier.length > view.steps('paid', notice).filter(matches).length
  );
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
