import { randomUUID } from 'node:crypto';
import { followedBy } from '../../../cases/steps/case-step.js';
import { checkRestoring } from '../../../cases/strikes/strikes.js';
import { ConflictError, FieldError, NotFoundError } from '../../../platform/errors/domain-error.js';
import { loadHistory } from '../../../platform/ledger/history.js';
import { Between, Dollars, RequiredOneOf, Text } from '../../../platform/web/fields.js';
import { pastDay } from '../../../platform/web/past-day.js';
import { dayAhead } from '../../../platform/web/typed-date.js';
import type { EnforcementCase } from '../enforcement-cases.service.js';
import type { EnforcementView } from '../enforcement-view.js';
import { StepMarked, StepRecorded } from '../enforcement.events.js';
import type { Instrument } from '../instruments/instrument.entity.js';
import { requireNoSequel } from '../instruments/sequels.js';
import { isDismissal } from '../money/charge.js';
import { checkStep, choicesFor, obstacleTo, requireNoLien } from './checks.js';
import { dayServed } from './service.js';
import { SCHEDULED, STEP_KINDS, type StepKind, STEPS } from './step-kinds.js';
import { Step } from './step.entity.js';

export class StepInput {
  @RequiredOneOf(STEP_KINDS) kind!: StepKind;
  @Text({ description: 'The instrument that it follows.' }) instrumentId?: string;
  @Text({ description: 'For service and answers, where there are several recipients.' })
  partyId?: string;
  @Text({ format: 'date', description: 'If not today.' }) day?: string;
  @Text({
    description:
      "The way of serving, how it counts as received with no signature, the outcome, the cost's category or the milestone's number.",
  })
  detail?: string;
  @Text() text?: string;
  @Dollars() amount?: number;
  @Between(0, 99, { description: 'Members at the decision.' }) present?: number;
  @Between(0, 99, { description: 'Votes for it.' }) votes?: number;
}

/** A show-cause hearing is not requested. */
function before(kind: StepKind, instrument: Instrument | undefined): StepKind | undefined {
  const after = STEPS[kind].after as StepKind | undefined;
  return after === 'hearing-requested' && instrument?.kind === 'show-cause' ? undefined : after;
}

/** Those that could be recorded now, for an instrument or for the case as a whole. */
export function nextSteps(view: EnforcementView, instrument?: Instrument): StepKind[] {
  return STEP_KINDS.filter((kind) => {
    const { on, repeats, party } = STEPS[kind];
    if (instrument ? !on?.includes(instrument.kind) : on) return false;
    if (instrument && obstacleTo(view, kind, instrument)) return false;
    if (kind === 'milestone-met') return choicesFor(view, kind, instrument).length > 0;
    const earlier = before(kind, instrument);
    const [first, second] = kind === 'sent' ? [undefined, 'received' as const] : [earlier, kind];
    return (party ? (instrument?.recipientIds ?? []) : [null]).some(
      (partyId) =>
        (!first || view.step(first, instrument, partyId)) &&
        (repeats ?? !view.step(second, instrument, partyId)),
    );
  });
}

/** Costs may have been paid on a notice that this one replaces. */
function firstIssue(view: EnforcementView, kind: StepKind, instrument: Instrument | undefined) {
  if (kind !== 'paid' || instrument?.kind !== 'cost-notice') return instrument?.issuedOn;
  return view.instruments.find((it) => it.kind === 'cost-notice' && it.issuedOn)?.issuedOn;
}

/** Refuses a step that the case does not allow as it stands. */
function readStep(view: EnforcementView, input: StepInput) {
  const { kind, text, detail } = input;
  const rule = STEPS[kind];
  const instrument =
    rule.on && view.inForce(...rule.on).find(({ id }) => id === input.instrumentId);
  if (rule.on && !instrument) {
    throw new FieldError(
      'instrumentId',
      `"${rule.label}" follows one of these, issued and in force: ${rule.on.join(', ')}.`,
    );
  }
  const own = instrument && view.ruleFor(instrument.kind).cite;
  const cite =
    (instrument?.kind !== 'show-cause' && rule.under && view.rules[rule.under].cite) ||
    (own ?? view.town.ordinance);
  const [only, another] = instrument?.recipientIds ?? [];
  const partyId = rule.party ? (input.partyId ?? (another ? '' : only) ?? '') : null;
  if (partyId !== null && !instrument?.recipientIds.includes(partyId))
    throw new FieldError('partyId', 'Choose one of its recipients.');

  // Service may be tried again until it is received.
  if (!rule.repeats && view.step(kind === 'sent' ? 'received' : kind, instrument, partyId))
    throw new ConflictError(`"${rule.label}" is already recorded. Strike it out to correct it.`);
  const earlierKind = before(kind, instrument);
  const earlier = earlierKind && view.step(earlierKind, instrument, partyId);
  if (earlierKind && !earlier)
    throw new ConflictError(`Record "${STEPS[earlierKind].label}" first (${cite}).`);
  const since = earlier
    ? { on: earlier.day, what: `"${STEPS[earlier.kind].label}"`, cite }
    : {
        on: firstIssue(view, kind, instrument) ?? view.violation.happenedOn,
        what: instrument ? 'its issue' : 'the violation',
        cite,
      };
  const latest = SCHEDULED.includes(kind)
    ? dayAhead('day', input.day ?? '', view.today, 2)
    : view.today;
  const entered = pastDay('day', input.day, latest, since);
  const day =
    kind === 'received' && instrument && detail
      ? dayServed(view, instrument, { partyId, detail, day: entered })
      : entered;

  const isCleared = detail !== undefined && isDismissal({ kind, detail });
  if (isCleared && input.amount)
    throw new FieldError('amount', 'Leave it empty: that finding carries no fine.');
  const amount = isCleared ? 0 : rule.money ? input.amount : undefined;
  const mayBeNothing = kind.endsWith('-decided');
  if (rule.money && (amount === undefined || (amount === 0 && !mayBeNothing)))
    throw new FieldError('amount', 'Enter the amount.');
  if (rule.needsText && !text)
    throw new FieldError('text', 'Give the particulars, and who decided.');
  checkStep(view, { ...input, day, amount, cite }, instrument);
  return { instrument, partyId, day, amount };
}

interface Recorded {
  id: string;
  /** After compliance: the tickets and penalties that charge later days. */
  undoes?: string[];
}

export async function recordStep(work: EnforcementCase, input: StepInput): Promise<Recorded> {
  const { file, view, by } = work;
  const { kind, text = null, present, votes } = input;
  const { instrument, partyId, day, amount } = readStep(view, input);
  const reviewed =
    kind === 'kept' && instrument && view.problemsWith(instrument).map(({ key }) => key);
  const detail = reviewed ? reviewed.join(' ') : (input.detail ?? null);
  const step = {
    id: randomUUID(),
    instrumentId: instrument?.id ?? null,
    partyId,
    kind,
    day,
    detail,
    cents: amount ?? null,
  };
  await file.manager.insert(Step, {
    ...step,
    town: file.town,
    reference: file.id,
    text,
    enteredBy: by,
  });
  const { id, cents } = step;
  file.record(
    StepRecorded[kind],
    { id, of: instrument?.kind, on: day, cents, present, votes },
    { party: view.nameOf(partyId), detail, text, by },
  );
  if (kind === 'sent' && detail === 'hand') {
    await recordStep(await work.reload(), {
      kind: 'received',
      instrumentId: input.instrumentId,
      partyId: partyId ?? undefined,
      day,
    });
  }
  if (kind !== 'complied') return { id };
  return { id, undoes: (await work.reload()).view.undoneBy(step).map((it) => it.id) };
}

export async function strikeStep({ file, view, by }: EnforcementCase, id: string, reason: string) {
  const step = view.allSteps.find((each) => each.id === id && !each.reversedAt);
  if (!step) throw new NotFoundError('This case has no such step, or it has been struck out.');
  const instrument = step.instrumentId ? view.instrument(step.instrumentId) : undefined;
  requireNoLien(view, step.kind, instrument);
  requireNoSequel(view, step);
  const follows = STEP_KINDS.find(
    (kind) =>
      before(kind, instrument) === step.kind &&
      view.step(kind, instrument, STEPS[kind].party ? step.partyId : null),
  );
  const isInCourt = step.kind === 'court-hearing-requested' || step.kind === 'complaint-sought';
  const finding = isInCourt && view.step('ticket-decided', instrument);
  if (finding && Number(finding.seq) > Number(step.seq)) throw followedBy(STEPS[finding.kind]);
  if (follows) throw followedBy(STEPS[follows]);
  if (step.kind === 'cost' && view.inForce('cost-notice').length > 0) {
    throw new ConflictError(
      `It is on the notice of costs. Withdraw that first (${view.rules.costs.cite}).`,
    );
  }
  await file.manager.update(Step, id, { reversedAt: file.now });
  file.record(
    StepMarked.struck,
    { id, kind: step.kind, on: step.day, cents: step.cents },
    { reason, by },
  );
}

export async function restoreStep({ file, view, by }: EnforcementCase, id: string, reason: string) {
  const step = view.allSteps.find((each) => each.id === id && each.reversedAt);
  if (!step) throw new NotFoundError('This case has no such step that is struck out.');
  const { kind, day, cents } = step;
  // Only the ledger has a decision's count of members and votes.
  const recorded = (await loadHistory(file.manager, file.id)).find(({ data }) => data.id === id);
  const { present, votes } = (recorded?.data ?? {}) as Partial<StepInput>;
  await checkRestoring(() =>
    readStep(view, {
      ...{ kind, day, present, votes },
      instrumentId: step.instrumentId ?? undefined,
      partyId: step.partyId ?? undefined,
      detail: step.detail ?? undefined,
      text: step.text ?? undefined,
      amount: cents ?? undefined,
    }),
  );
  await file.manager.update(Step, id, { reversedAt: null });
  file.record(StepMarked.restored, { id, kind, on: day, cents }, { reason, by });
}
