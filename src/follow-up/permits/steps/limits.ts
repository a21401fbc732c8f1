import { dueFrom } from '../../../cases/duties/fact-set.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { ConflictError, FieldError } from '../../../platform/errors/domain-error.js';
import { spellCents } from '../../../platform/text/money.js';
import type { PermitStepName } from '../../../town/rulebook/permit-facts.js';
import { deadlineFrom, EXTENDS, noticeOfMeeting } from '../fact-sets.js';
import type { PermitView } from '../permit-view.js';
import { checkStandards } from '../standards/check.js';
import type { Figures } from '../standards/figures.dto.js';
import type { NewStep } from './step.entity.js';

/** Refuses a step, or returns what the ordinance fills in. */
type Limit = (view: PermitView, step: NewStep, cite: string) => Partial<NewStep> | undefined;

const term: Limit = (view, { day, until }) => {
  const rule = view.town.clocks[view.rules.term ?? ''];
  if (!rule && until)
    throw new FieldError('until', `A permit does not expire under ${view.town.ordinance}.`);
  if (!rule) return undefined;
  // A renewal takes effect when the present term ends.
  const present = view.expiresOn ?? day;
  if (until && until < present)
    throw new FieldError('until', `The present term runs to ${spellDate(present)} (${rule.cite}).`);
  const longest = dueFrom(view.town, rule, present > day ? present : day);
  if (until && until > longest)
    throw new FieldError(
      'until',
      `Is past the longest term, which ends on ${spellDate(longest)} (${rule.cite}).`,
    );
  return { until: until ?? longest };
};

const extension: Limit = (view, { kind, until }, cite) => {
  const clock = deadlineFrom(view, EXTENDS[kind as keyof typeof EXTENDS])?.clock;
  const present = view.duties.find((duty) => duty.clock === clock && !duty.withdrawnAt)?.dueDate;
  if (present && (until ?? '') <= present)
    throw new FieldError(
      'until',
      `Must be after the present deadline, ${spellDate(present)} (${cite}).`,
    );
  return undefined;
};

const withinSurety: Limit = ({ suretyCents: held }, { cents }, cite) => {
  if ((cents ?? 0) <= held) return undefined;
  throw new FieldError('amount', `Only ${spellCents(held)} is held (${cite}).`);
};

export function requireStandards({ rules }: PermitView, figures: Figures | null): undefined {
  const checks = rules.standards && figures ? checkStandards(rules.standards, figures) : [];
  const failed = checks.find(({ result }) => result === 'fails');
  if (failed)
    throw new ConflictError(
      `The stated figures fail a standard. ${failed.working.join(' ')} (${failed.cite})`,
    );
}

const LIMITS: Partial<Record<PermitStepName, Limit>> = {
  'permit.issued': term,
  'permit.renewed': term,
  'meeting.extended': extension,
  'permit.extended': extension,

  'meeting.held': (view, { day }, cite) => {
    const setFor = view.last('meeting.set')?.until;
    if (setFor && day !== setFor)
      throw new FieldError(
        'day',
        `The meeting was set for ${spellDate(setFor)}. Another day needs new notice (${cite}).`,
      );
    const rule = deadlineFrom(view, 'meeting.set')?.rule;
    const noticeBy = rule && dueFrom(view.town, rule, day);
    const notice = noticeOfMeeting(view);
    if (noticeBy && (!notice || notice.day > noticeBy))
      throw new ConflictError(
        `Abutters had to be notified by ${spellDate(noticeBy)}. Set the meeting again (${rule.cite}).`,
      );
    return undefined;
  },

  'application.approved': (view) => requireStandards(view, view.permit.figures),

  'transfer.noticed': (view, { day, until, partyId }) => {
    if (!partyId || partyId === view.permittee.id)
      throw new FieldError('partyId', 'Choose the new owner.');
    const rule = deadlineFrom(view, 'transfer.planned')?.rule;
    const noticeBy = rule && dueFrom(view.town, rule, until ?? day);
    if (noticeBy && day > noticeBy)
      throw new FieldError(
        'until',
        `Is too soon: notice was due by ${spellDate(noticeBy)} (${rule.cite}).`,
      );
    return undefined;
  },

  'permit.transferred': (view, { day }, cite) => {
    const { until, partyId } = view.last('transfer.noticed') ?? {};
    if (until && day < until)
      throw new FieldError(
        'day',
        `Is before the day that the notice gave, ${spellDate(until)} (${cite}).`,
      );
    return { partyId };
  },

  'surety.drawn': withinSurety,
  'surety.released': (view, step, cite) => {
    withinSurety(view, step, cite);
    const { cents, day } = step;
    const certifiedOn = view.last('completion.certified')?.day;
    const isOver =
      (certifiedOn && certifiedOn <= day) ?? (view.end && !view.last('construction.started'));
    if (cents === view.suretyCents && !isOver)
      throw new ConflictError(`Part must be held until the certificate of completion (${cite}).`);
    return undefined;
  },
};

export function withinLimits(view: PermitView, step: NewStep, cite: string): NewStep {
  return { ...step, ...LIMITS[step.kind]?.(view, step, cite) };
}
