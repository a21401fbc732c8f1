import {
  PERMIT_STEP_NAMES,
  PERMIT_STEPS,
  type PermitStepName,
} from '../../rulebook/permit-facts.js';
import { FACTS } from '../../rulebook/facts.js';
import type { Project } from '../project.js';
import { OUTLIVE_A_PERMIT } from './step.entity.js';

/** What stands in each step's way, besides the order that the town's file gives. */
const OBSTACLES: Partial<Record<PermitStepName, (project: Project) => string | false | undefined>> =
  {
    'content.received': contentsAreIn,
    'content.waived': contentsAreIn,
    'application.reviewed': ({ checklist }) => {
      const missing = checklist.filter(({ step }) => !step).map(({ name }) => name);
      return missing.length > 0 && `These are neither received nor waived: ${missing.join('; ')}`;
    },
    'discharge.planned': (it) => it.last('construction.completed') && 'The work is completed',
    'meeting.set': (it) => it.last('meeting.held') && 'The meeting has begun',
    'abutters.notified': (it) => it.last('meeting.held') && 'The meeting has begun',
    'meeting.extended': (it) => it.last('meeting.closed') && 'The meeting has closed',
    'application.approved': isDecided,
    'application.deemed-approved': isDecided,
    'application.denied': isDecided,
    'application.withdrawn': (it) => it.last('permit.issued') && 'The permit has been issued',
    'surety.released': (it) => it.suretyCents === 0 && 'No surety is held',
    'surety.drawn': (it) => it.suretyCents === 0 && 'No surety is held',
    'application.returned': (it) => it.last('application.reviewed') && 'It has been found complete',
    'permit.extended': (it) => it.last('construction.completed') && 'The work is completed',
    'renewal.applied': (it) =>
      awaits(it, 'renewal.applied', 'permit.renewed') && 'An application to renew is waiting',
    'permit.renewed': (it) =>
      !awaits(it, 'renewal.applied', 'permit.renewed') && 'Nobody has applied to renew it',
    'permit.transferred': (it) =>
      !awaits(it, 'transfer.noticed', 'permit.transferred') && 'No notice of a transfer is waiting',
    'permit.reinstated': (it) =>
      !awaits(it, 'permit.suspended', 'permit.reinstated') && 'It is not suspended',
    'correction.made': (it) =>
      !awaits(it, 'correction.ordered', 'correction.made') && 'No correction is waiting',
  };

function contentsAreIn({ checklist }: Project) {
  return checklist.every(({ step }) => step) && 'Every part is received or waived';
}

function isDecided(project: Project) {
  return project.last('application.decided') && 'The application has been decided';
}

function awaits(project: Project, asked: PermitStepName, answered: PermitStepName): boolean {
  return project.last(asked, answered)?.kind === asked;
}

/** Why the step cannot be recorded as of that day, with the section. */
export function obstacleTo(
  project: Project,
  kind: PermitStepName,
  day = project.today,
): string | undefined {
  const rule = project.rules.steps[kind];
  const { label, repeats, inForce } = PERMIT_STEPS[kind];
  if (!rule) return `${project.town.ordinance} has no such step.`;
  if (!repeats && project.last(kind))
    return `"${label}" is already recorded. Reverse it to correct it.`;
  const { end, duties } = project;
  const first: PermitStepName[] = kind === 'application.filed' ? [] : ['application.filed'];
  const missing = [...first, ...rule.after].find((name) => !project.last(name));
  const isOverdue = duties.some(({ clock, dueDate, metAt, withdrawnAt }) => {
    const wasMet = metAt && project.town.calendar.dateOf(metAt) <= day;
    return rule.onlyIfOverdue.includes(clock) && !wasMet && !withdrawnAt && dueDate < day;
  });
  const outlives =
    kind === 'surety.released' ||
    kind === 'surety.drawn' ||
    (project.last('construction.started') && OUTLIVE_A_PERMIT.includes(kind));
  const obstacle = [
    /^(meeting|abutters|departments)\./.test(kind) && isDecided(project),
    end && !outlives && `Nothing follows "${PERMIT_STEPS[end.kind].label}"`,
    missing &&
      (missing in PERMIT_STEPS
        ? `Record "${PERMIT_STEPS[missing as PermitStepName].label}" first`
        : `It must wait until ${FACTS[missing].means}`),
    inForce && project.statusOn(day) !== 'in_force' && 'The permit is not in force on that day',
    OBSTACLES[kind]?.(project),
    rule.onlyIfOverdue.length > 0 && !isOverdue && 'The time allowed has not passed',
  ].find(Boolean);
  return obstacle ? `${obstacle} (${rule.cite}).` : undefined;
}

export function nextSteps(project: Project): PermitStepName[] {
  return PERMIT_STEP_NAMES.filter((kind) => !obstacleTo(project, kind));
}
