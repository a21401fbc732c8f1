import { spellDate } from '../../calendar/spell.js';
import type { ClockRule } from '../../rulebook/clock-rule.js';
import { countClock } from '../../rulebook/duties.js';
import type { PermitStepName } from '../../rulebook/permit-facts.js';
import { spellCents } from '../../text/money.js';
import { outOfOrder } from '../../web/conflict.js';
import { Refusal } from '../../web/refusal.js';
import type { Project } from '../project.js';
import { checkStandards } from '../standards/check.js';
import type { Figures } from '../standards/figures.js';
import { deadlineFrom, EXTENDS, noticeOfMeeting } from '../strands.js';
import type { NewStep } from './step.entity.js';

/** Refuses a step, or returns what the ordinance fills in. */
type Limit = (project: Project, step: NewStep, cite: string) => Partial<NewStep> | undefined;

const dueFrom = ({ town: { calendar } }: Project, rule: ClockRule, day: string) =>
  countClock(rule, calendar, calendar.startOf(day)).dueDate;

const term: Limit = (project, { day, until }) => {
  const rule = project.town.clocks[project.rules.term ?? ''];
  if (!rule && until)
    throw Refusal.ofField('until', `A permit does not expire under ${project.town.ordinance}.`);
  if (!rule) return undefined;
  // A renewal takes effect when the present term ends.
  const present = project.expiresOn ?? day;
  if (until && until < present)
    throw Refusal.ofField(
      'until',
      `The present term runs to ${spellDate(present)} (${rule.cite}).`,
    );
  const longest = dueFrom(project, rule, present > day ? present : day);
  if (until && until > longest)
    throw Refusal.ofField(
      'until',
      `Is past the longest term, which ends on ${spellDate(longest)} (${rule.cite}).`,
    );
  return { until: until ?? longest };
};

const extension: Limit = (project, { kind, until }, cite) => {
  const clock = deadlineFrom(project, EXTENDS[kind as keyof typeof EXTENDS])?.clock;
  const present = project.duties.find((duty) => duty.clock === clock && !duty.withdrawnAt)?.dueDate;
  if (present && (until ?? '') <= present)
    throw Refusal.ofField(
      'until',
      `Must be after the present deadline, ${spellDate(present)} (${cite}).`,
    );
  return undefined;
};

const withinSurety: Limit = ({ suretyCents: held }, { cents }, cite) => {
  if ((cents ?? 0) <= held) return undefined;
  throw Refusal.ofField('amount', `Only ${spellCents(held)} is held (${cite}).`);
};

export function requireStandards({ rules }: Project, figures: Figures | null): undefined {
  const checks = rules.standards && figures ? checkStandards(rules.standards, figures) : [];
  const failed = checks.find(({ result }) => result === 'fails');
  if (failed)
    throw outOfOrder(
      `The stated figures fail a standard. ${failed.working.join(' ')} (${failed.cite})`,
    );
}

const LIMITS: Partial<Record<PermitStepName, Limit>> = {
  'permit.issued': term,
  'permit.renewed': term,
  'meeting.extended': extension,
  'permit.extended': extension,

  'meeting.held': (project, { day }, cite) => {
    const setFor = project.last('meeting.set')?.until;
    if (setFor && day !== setFor)
      throw Refusal.ofField(
        'day',
        `The meeting was set for ${spellDate(setFor)}. Another day needs new notice (${cite}).`,
      );
    const rule = deadlineFrom(project, 'meeting.set')?.rule;
    const noticeBy = rule && dueFrom(project, rule, day);
    const notice = noticeOfMeeting(project);
    if (noticeBy && (!notice || notice.day > noticeBy))
      throw outOfOrder(
        `Abutters had to be notified by ${spellDate(noticeBy)}. Set the meeting again (${rule.cite}).`,
      );
    return undefined;
  },

  'application.approved': (project) => requireStandards(project, project.permit.figures),

  'transfer.noticed': (project, { day, until, partyId }) => {
    if (!partyId || partyId === project.permittee.id)
      throw Refusal.ofField('partyId', 'Choose the new owner.');
    const rule = deadlineFrom(project, 'transfer.planned')?.rule;
    const noticeBy = rule && dueFrom(project, rule, until ?? day);
    if (noticeBy && day > noticeBy)
      throw Refusal.ofField(
        'until',
        `Is too soon: notice was due by ${spellDate(noticeBy)} (${rule.cite}).`,
      );
    return undefined;
  },

  'permit.transferred': (project, { day }, cite) => {
    const { until, partyId } = project.last('transfer.noticed') ?? {};
    if (until && day < until)
      throw Refusal.ofField(
        'day',
        `Is before the day that the notice gave, ${spellDate(until)} (${cite}).`,
      );
    return { partyId };
  },

  'surety.drawn': withinSurety,
  'surety.released': (project, step, cite) => {
    withinSurety(project, step, cite);
    const { cents, day } = step;
    const certifiedOn = project.last('completion.certified')?.day;
    const isOver =
      (certifiedOn && certifiedOn <= day) ?? (project.end && !project.last('construction.started'));
    if (cents === project.suretyCents && !isOver)
      throw outOfOrder(`Part must be held until the certificate of completion (${cite}).`);
    return undefined;
  },
};

export function withinLimits(project: Project, step: NewStep, cite: string): NewStep {
  return { ...step, ...LIMITS[step.kind]?.(project, step, cite) };
}
