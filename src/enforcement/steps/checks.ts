import { spellDate } from '../../calendar/spell.js';
import { SERVICE_METHODS } from '../../rulebook/enforcement-schema.js';
import { spellCents } from '../../text/money.js';
import { outOfOrder } from '../../web/conflict.js';
import { Refusal } from '../../web/refusal.js';
import type { Docket } from '../docket.js';
import type { Instrument } from '../instruments/instrument.entity.js';
import { lastDayToServe } from '../instruments/particulars.js';
import { debtOf, owedUnder } from '../money/debt.js';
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
  docket: Docket,
  kind: StepKind,
  instrument?: Instrument,
): [string, string][] {
  const plain = (ids: readonly string[]) =>
    ids.map((id): [string, string] => [id, id.replace('-', ' ')]);
  if (kind === 'cost') return Object.entries(docket.rules.costs.categories);
  if (kind === 'hearing-decided') return plain(OUTCOMES);
  if (kind === 'sent' && instrument)
    return plain(docket.ruleFor(instrument.kind).serveBy ?? SERVICE_METHODS);
  if (kind !== 'milestone-met') return [];
  const met = docket.steps(kind, instrument).map(({ detail }) => detail);
  const all = (instrument?.terms.milestones ?? []).map(({ task }, index): [string, string] => [
    String(index + 1),
    task,
  ]);
  return all.filter(([number]) => !met.includes(number));
}

/** What the ordinance requires of one kind of step, beyond its coming in order. */
export function check(docket: Docket, step: Proposed, instrument: Instrument | undefined): void {
  const { kind, detail, cite } = step;
  const choices = choicesFor(docket, kind, instrument).map(([value]) => value);
  if ((choices.length > 0 || kind === 'milestone-met') && !choices.includes(detail ?? '')) {
    throw Refusal.ofField(
      'detail',
      `Under ${cite}, must be one of: ${choices.join(', ') || 'none is left'}.`,
    );
  }
  if (kind === 'cost' && debtOf(docket)) {
    throw outOfOrder(
      `The costs have been notified. Withdraw that notice to add to them (${cite}).`,
    );
  }
  if (!instrument) return;
  requireNoLien(docket, kind, instrument);
  if (kind === 'terminated') checkTermination(docket, step, instrument);
  if (kind === 'hearing-scheduled' && docket.step('hearing-started', instrument))
    throw outOfOrder(`The hearing has started (${cite}).`);
  if (instrument.kind === 'show-cause') checkNotice(docket, step, instrument);
  if (kind === 'hearing-started') {
    const set = docket.hearingDay(instrument);
    if (!set) throw outOfOrder(`Schedule the hearing first (${cite}).`);
    if (step.day < set)
      throw Refusal.ofField('day', `Is before the day that was set, ${spellDate(set)} (${cite}).`);
  }
  if (kind === 'hearing-decided' && instrument.kind !== 'show-cause') checkQuorum(docket, step);
  if (step.amount !== undefined) checkAmount(docket, step, instrument);
}

function checkNotice(docket: Docket, { kind, day }: Proposed, notice: Instrument): void {
  const { cite } = docket.ruleFor(notice.kind);
  const lastDay = lastDayToServe(docket, notice.terms.hearingOn ?? day);
  if ((kind === 'sent' || kind === 'received') && day > lastDay) {
    const message = `${cite} requires service by ${spellDate(lastDay)}. Withdraw this notice, and set a later day.`;
    throw Refusal.ofField('day', message);
  }
  if (
    kind === 'hearing-started' &&
    docket.steps('received', notice).length < notice.recipientIds.length
  ) {
    throw outOfOrder(`Not everyone has been served (${cite}).`);
  }
}

function checkQuorum(
  { rules: { hearings } }: Docket,
  { present = 0, votes = 0, cite }: Proposed,
): void {
  if (!hearings.quorum) return;
  if (present < hearings.quorum)
    throw Refusal.ofField('present', `${cite} requires ${hearings.quorum} members to be present.`);
  if (votes > present || votes * 2 <= present)
    throw Refusal.ofField('votes', `${cite} requires a majority of those present.`);
}

function checkAmount(
  docket: Docket,
  { kind, day, amount = 0, cite }: Proposed,
  instrument: Instrument,
) {
  if (kind !== 'paid') {
    if (amount <= (instrument.cents ?? 0)) return;
    throw Refusal.ofField(
      'amount',
      `A decision can affirm or reduce ${spellCents(instrument.cents ?? 0)}, and no more (${cite}).`,
    );
  }
  // A payment entered late also takes away the interest that ran after it.
  const debt =
    instrument.kind === 'cost-notice' && debtOf(docket, docket.today, [{ day, cents: amount }]);
  const left = debt ? debt.balanceCents : owedUnder(docket, instrument) - amount;
  if (left < 0)
    throw Refusal.ofField('amount', `Is ${spellCents(-left)} more than is owed (${cite}).`);
}

/** A certificate states a debt, so what the debt rests on cannot change under it. */
export function requireNoLien(docket: Docket, kind: StepKind, on: Instrument | undefined): void {
  if (on?.kind !== 'cost-notice' || kind === 'paid' || docket.inForce('lien').length === 0) return;
  throw outOfOrder(`The lien rests on this. Withdraw it first (${docket.rules.costs.cite}).`);
}

function checkTermination(docket: Docket, { day }: Proposed, notice: Instrument): void {
  const { cite } = docket.rules.hearings;
  const asked = docket.step('hearing-requested', notice);
  if (asked && (docket.step('hearing-decided', notice)?.day ?? '9') > day)
    throw outOfOrder(`The hearing has not been decided (${cite}).`);
  const open = docket.dutiesUnder('request-hearing', notice).find(({ dueDate }) => dueDate >= day);
  if (!asked && open)
    throw outOfOrder(`They may ask for a hearing until ${spellDate(open.dueDate)} (${cite}).`);
}
