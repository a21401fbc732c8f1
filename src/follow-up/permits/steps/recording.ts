import { randomUUID } from 'node:crypto';
import { followedBy } from '../../../cases/steps/case-step.js';
import { checkRestoring } from '../../../cases/strikes/strikes.js';
import { ConflictError, FieldError, NotFoundError } from '../../../platform/errors/domain-error.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { Dollars, ListOf, RequiredOneOf, Text } from '../../../platform/web/fields.js';
import { pastDay } from '../../../platform/web/past-day.js';
import { dayAhead } from '../../../platform/web/typed-date.js';
import {
  PERMIT_STEP_NAMES,
  PERMIT_STEPS,
  type PermitFactName,
  type PermitStepName,
} from '../../../town/rulebook/permit-facts.js';
import { paperFor } from '../papers.js';
import { PermitCase } from '../permit-cases.service.js';
import { makesTrue, type PermitView } from '../permit-view.js';
import { PermitStepMarked, PermitStepRecorded } from '../permit.events.js';
import { explainApproval } from '../standards/unstated.js';
import { requireStandards, withinLimits } from './limits.js';
import { obstacleTo } from './order.js';
import { CONTENTS, type NewStep, PermitStep, TERMS } from './step.entity.js';

export class PermitStepInput {
  @RequiredOneOf(PERMIT_STEP_NAMES) kind!: PermitStepName;
  @Text({ format: 'date', description: 'If not today.' }) day?: string;
  @Text({ format: 'date', description: 'The day ahead that it sets.' }) until?: string;
  @ListOf({ description: 'The parts of the application received or waived.' }) contents?: string[];
  @Text({ description: 'The new owner, in a notice of transfer.' }) partyId?: string;
  @Text() text?: string;
  @Text({ description: "The permit's own conditions, on issue or renewal." }) conditions?: string;
  @Dollars() amount?: number;
  @Text({ description: 'Why an application is approved though its figures are not all stated.' })
  reason?: string;
  @Text({ description: 'Who decided that.' }) decidedBy?: string;
}

/** Steps that answer one another, so that none is dated before the last of its set. */
const IN_TURN: PermitFactName[][] = [
  ['meeting.set', 'abutters.notified'],
  ['renewal.applied', 'permit.renewed'],
  ['transfer.noticed', 'permit.transferred'],
  ['permit.suspended', 'permit.reinstated'],
  ['correction.ordered', 'correction.made'],
  ['inspection.failed', 'inspection.corrected'],
  ['surety.posted', 'surety.released', 'surety.drawn'],
  ['maintenance.certified'],
  ['meeting.extended'],
  ['permit.extended'],
];

function restsOn({ rules }: PermitView, kind: PermitStepName): PermitFactName[] {
  return [
    ...(rules.steps[kind]?.after ?? []),
    ...(IN_TURN.find((set) => set.includes(kind)) ?? []),
    ...(kind === 'application.reviewed' ? CONTENTS : []),
    ...(kind === 'completion.certified' ? (['inspection.corrected'] as const) : []),
    'application.filed',
  ];
}

/** Refuses a step that the permit does not allow as it stands. */
function readDay(view: PermitView, kind: PermitStepName, typed: string | undefined) {
  const obstacle = obstacleTo(view, kind, pastDay('day', typed, view.today));
  if (obstacle) throw new ConflictError(obstacle);
  const cite = view.rules.steps[kind]?.cite ?? '';
  const earlier = view.last(...restsOn(view, kind));
  const since = earlier && { on: earlier.day, what: `"${PERMIT_STEPS[earlier.kind].label}"`, cite };
  return { day: pastDay('day', typed, view.today, since), cite };
}

export async function recordPermitStep({ file, view, by }: PermitCase, input: PermitStepInput) {
  const { kind, amount } = input;
  const needs = PERMIT_STEPS[kind];
  const { day, cite } = readDay(view, kind, input.day);

  const isTerm = TERMS.includes(kind);
  const hasUntil = needs.until !== undefined || (isTerm && input.until !== undefined);
  const until = hasUntil
    ? dayAhead('until', input.until ?? '', view.today, isTerm ? 50 : 10)
    : null;
  if (until && until < day)
    throw new FieldError('until', `Is before the day of this step (${cite}).`);
  if (needs.text && !input.text)
    throw new FieldError('text', `Enter this: ${needs.text.toLowerCase()}.`);
  if (needs.amount && !amount) throw new FieldError('amount', 'Enter the amount.');

  // A figure that fails is the graver reason, and is given first.
  if (kind === 'application.approved') requireStandards(view, view.permit.figures);
  const text =
    kind === 'application.approved'
      ? explainApproval(view, input.text ?? '', input)
      : (input.text ?? null);

  const ids = [];
  for (const content of readContents(view, input)) {
    const typed: NewStep = {
      id: randomUUID(),
      town: file.town,
      reference: file.id,
      kind,
      day,
      until,
      content,
      text,
      partyId: (kind === 'transfer.noticed' ? input.partyId : null) ?? null,
      conditions: (isTerm ? input.conditions : null) ?? null,
      cents: (needs.amount ? amount : null) ?? null,
      enteredBy: by,
      reversedAt: null,
    };
    const step = withinLimits(view, typed, cite);
    const paper = paperFor(view, step);
    await file.manager.insert(PermitStep, { ...step, paper });
    const { id, cents, conditions, partyId } = step;
    const paperHash = paper ? sha256(JSON.stringify(paper)) : undefined;
    file.record(
      PermitStepRecorded[kind],
      {
        id,
        on: day,
        untilDate: step.until,
        part: view.rules.contents[content ?? '']?.name,
        cents,
        partyId,
        cite,
      },
      { text, conditions, paperHash, by },
    );
    ids.push(id);
  }
  return { ids };
}

function readContents({ checklist }: PermitView, { kind, contents = [] }: PermitStepInput) {
  if (!CONTENTS.includes(kind)) return [null];
  if (contents.length === 0) throw new FieldError('contents', 'Choose which parts.');
  return [...new Set(contents)].map((id) => {
    const content = checklist.find((it) => it.id === id && !it.step);
    if (!content) throw new FieldError('contents', 'Choose parts that are still missing.');
    if (kind === 'content.waived' && !content.waivable)
      throw new FieldError('contents', `"${content.name}" cannot be waived (${content.cite}).`);
    return id;
  });
}

export async function strikePermitStep({ file, view, by }: PermitCase, id: string, reason: string) {
  const place = view.validSteps.findIndex((step) => step.id === id);
  const step = view.validSteps[place];
  if (!step) throw new NotFoundError('This permit has no such step, or it has been struck out.');
  const follows = view.validSteps
    .slice(place + 1)
    .findLast(
      ({ kind }) =>
        restsOn(view, kind).some((name) => makesTrue(step).includes(name)) ||
        (kind === 'surety.released' && step.kind === 'completion.certified'),
    );
  if (follows) throw followedBy(PERMIT_STEPS[follows.kind]);
  await file.manager.update(PermitStep, id, { reversedAt: file.now });
  file.record(PermitStepMarked.struck, { id, kind: step.kind, on: step.day }, { reason, by });
}

export async function restorePermitStep(
  { file, view, by }: PermitCase,
  id: string,
  reason: string,
) {
  const step = view.allSteps.find((each) => each.id === id && each.reversedAt);
  if (!step) throw new NotFoundError('This permit has no such step that is struck out.');
  const { kind, day, content } = step;
  await checkRestoring(() => {
    const { cite } = readDay(view, kind, day);
    readContents(view, { kind, contents: content ? [content] : [] });
    withinLimits(view, step, cite);
    // It goes back to its old place, which must not be before a step that it has to follow.
    const since = view.last(...restsOn(view, kind));
    if (since?.day === day && view.allSteps.indexOf(since) > view.allSteps.indexOf(step))
      throw new ConflictError(
        `"${PERMIT_STEPS[since.kind].label}" was recorded since. Record it anew.`,
      );
  });
  await file.manager.update(PermitStep, id, { reversedAt: null });
  file.record(PermitStepMarked.restored, { id, kind, on: day }, { reason, by });
}
