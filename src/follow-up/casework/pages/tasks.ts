import { type Alert, needsAnswer } from '../../../alerts/alert.entity.js';
import { agencyName } from '../../../alerts/messages/context.js';
import { type CaseProgress, isOutstanding, type Task } from '../../../cases/tasks/task.js';
import { RESPONDERS } from '../../../platform/auth/staff.js';
import { spellDate, spellMomentOrDay } from '../../../platform/calendar/spell.js';
import { spellList, withFullStop } from '../../../platform/text/plain-text.js';
import { FINDINGS, needsRemoval } from '../../../spills/findings/finding.entity.js';
import { listInEffect } from '../../../spills/overflows/advisory.entity.js';
import type { SpillView } from '../../../spills/spill-views.service.js';
import { spillPage } from '../../../spills/spill.entity.js';
import { visitPage } from '../../field/paths.js';
import { enteredDateTasks } from '../entered-dates.js';
import { dutyTasks, overflowPlace, removalPlace } from './duty-tasks.js';

/** A linked report keeps its own alerts, which the spill cannot be closed without. */
export type LinkedAlerts = { reference: string; alerts: Alert[] }[];

export function spillProgress(
  view: SpillView,
  linked: LinkedAlerts = [],
  more: Task[] = [],
): CaseProgress {
  const { spill } = view;
  const casework = spill.linkedTo
    ? [mainSpillTask(spill.linkedTo, spill.closedAt !== null)]
    : [
        ...placeTask(view),
        assignTask(view),
        visitTask(view),
        ...more,
        ...(view.overflow?.isOverflow ? [] : [partyTask(view)]),
        ...findingTasks(view),
        ...overflowTasks(view),
      ];
  // Closing or standing down ends the casework, but neither stops a deadline.
  const isOver = spill.closedAt ?? spill.stoodDownAt;
  const tasks = [
    ...alertTasks(view, linked),
    ...casework.filter(({ status }) => !isOver || status === 'done'),
    ...advisoryTasks(view),
    ...dutyTasks(view),
    ...enteredDateTasks(view),
  ];
  return {
    standing: describeStanding(view, tasks),
    tasks: spill.linkedTo ? tasks : [...tasks, closeTask(view, tasks)],
  };
}

const pageOf = ({ spill }: SpillView, part: string) => `${spillPage(spill.reference)}/${part}`;
const dayOf = ({ town }: SpillView, at: Date) => spellDate(town.calendar.dateOf(at));

function describeStanding(view: SpillView, tasks: Task[]): string {
  const { spill, town } = view;
  if (spill.imported) return 'Imported from an earlier log. It alerts nobody and opens no duty.';
  const runsOn = tasks.some((task) => task.duty && isOutstanding(task));
  const ending = spill.closedAt
    ? `Closed on ${dayOf(view, spill.closedAt)}: ${withFullStop(spill.outcome ?? '')}`
    : spill.stoodDownAt && `Stood down on ${dayOf(view, spill.stoodDownAt)}.`;
  return [
    spill.linkedTo && `This is another report of ${spill.linkedTo}, where the casework is.`,
    ending ?? `Reported on ${spellMomentOrDay(spill.receivedAt, town.calendar.timeZone)}.`,
    ending && runsOn && 'A deadline is still unmet.',
  ]
    .filter(Boolean)
    .join(' ');
}

function alertTasks(view: SpillView, linked: LinkedAlerts): Task[] {
  const { spill, town } = view;
  const own = view.departments.map(({ alert }) => alert);
  const names = (alerts: Alert[]) => spellList(alerts.map((alert) => agencyName({ town, alert })));
  const unanswered = [{ reference: spill.reference, alerts: own }, ...linked].flatMap(
    ({ reference, alerts }): Task[] => {
      const waiting = alerts.filter(needsAnswer);
      if (waiting.length === 0) return [];
      const who = waiting.length > 2 ? `${waiting.length} departments` : names(waiting);
      const about = reference === spill.reference ? '' : ` the linked report ${reference}`;
      return [
        {
          title: `${who} ${waiting.length > 1 ? 'have' : 'has'} not answered${about}`,
          status: 'unanswered',
          detail: 'If you reach them another way, log their answer on the board.',
          page: `/staff/board#spill-${reference}`,
          action: { label: 'Go to it on the board', roles: RESPONDERS },
        },
      ];
    },
  );
  if (own.some(needsAnswer)) return unanswered;
  const silent = own.filter(({ acknowledgedAt, warning }) => !acknowledgedAt && !warning);
  const outcome =
    own.length === 0
      ? { tag: 'Not alerted', detail: 'It was recorded without paging anyone.' }
      : silent.length > 0
        ? { tag: 'Stopped', detail: `The paging stopped with no answer from ${names(silent)}.` }
        : { detail: `${names(own.filter((it) => it.acknowledgedAt))} answered.` };
  const page = pageOf(view, 'alerts');
  return [...unanswered, { title: 'Alert the departments', status: 'done', page, ...outcome }];
}

function mainSpillTask(reference: string, isClosed: boolean): Task {
  return {
    title: `Carry on in ${reference}`,
    status: isClosed ? 'optional' : 'todo',
    page: spillPage(reference),
    action: { label: `Open ${reference}`, roles: [...RESPONDERS, 'viewer'] },
  };
}

function placeTask(view: SpillView): Task[] {
  const { placement, latitude } = view.spill;
  if (!placement || placement.source === 'staff' || (latitude !== null && !placement.conflict))
    return [];
  return [
    {
      title: 'Settle where it is',
      status: 'optional',
      tag: 'In doubt',
      detail: latitude === null ? 'It is not on the map.' : 'The pin and the words disagree.',
      page: pageOf(view, 'place'),
    },
  ];
}

function assignTask({ spill, finding }: SpillView): Task {
  return {
    title: 'Assign it to someone',
    status: spill.assignee ? 'done' : finding ? 'optional' : 'todo',
    detail: spill.assignee ? `${spill.assignee} has it.` : undefined,
    page: spillPage(spill.reference),
    action: { label: 'Assign it', form: 'assign' },
  };
}

function visitTask(view: SpillView): Task {
  const visit = view.entries.findLast(({ kind }) => kind === 'visit');
  return {
    title: 'Visit the site',
    status: visit ? 'done' : view.finding ? 'optional' : 'todo',
    detail: visit && `Visited on ${dayOf(view, visit.at)}.`,
    page: visit ? pageOf(view, 'work') : visitPage(view.spill.reference),
    action: { label: 'Record the visit', roles: RESPONDERS },
  };
}

function partyTask(view: SpillView): Task {
  const { party, finding, spill, reports } = view;
  const page = pageOf(view, 'party');
  const title = 'Name the responsible party';
  if (party) return { title, status: 'done', detail: withFullStop(party.name), page };
  if (reports.some(({ role }) => role === 'responsible')) {
    return {
      title: 'Confirm the responsible party',
      status: 'todo',
      detail: `${spill.facilityName ?? 'The reporter'} reported it as their own.`,
      page,
      action: { label: 'Confirm the party', form: 'name-party' },
    };
  }
  return {
    title,
    status: finding ? 'optional' : 'todo',
    detail: 'Their deadlines start once they are named. If nobody is found, go on to the finding.',
    page,
    action: { label: 'Name the party', form: 'name-party' },
  };
}

function findingTasks(view: SpillView): Task[] {
  const { finding, duties, spill } = view;
  const question =
    spill.classification === 'sewage'
      ? 'an overflow from the town’s sewers, whose deadlines count from the report'
      : 'an illicit discharge';
  const found: Task = {
    title: 'Record what was found',
    status: finding ? 'done' : 'todo',
    detail: finding ? `${FINDINGS[finding.kind]}.` : `Say whether it was ${question}.`,
    page: pageOf(view, 'finding'),
    action: { label: 'Record the finding', form: 'finding' },
  };
  if (!finding || !needsRemoval(finding)) return [found];
  // A schedule meets the town's clock, and so the removal itself is then left to follow up.
  const isScheduled = finding.scheduledAt && !finding.removedAt;
  const hasClock = duties.some(
    ({ rule, withdrawnAt }) => rule.metBy === 'illicit-discharge.removed' && !withdrawnAt,
  );
  if (hasClock && !isScheduled) return [found];
  const status = finding.removedAt ? 'done' : isScheduled ? 'waiting' : 'todo';
  return [found, { title: 'See that it is removed', status, ...removalPlace(view) }];
}

function overflowTasks(view: SpillView): Task[] {
  if (!view.overflow?.isOverflow) return [];
  const { record, endedAt, wasLongOver, gallonsReported } = view.overflow;
  const parts = Object.entries({
    'end time': endedAt !== null || wasLongOver,
    volume: (record?.gallons ?? gallonsReported) !== null,
    cause: Boolean(record?.cause),
  });
  const missing = parts.filter(([, isKnown]) => !isKnown);
  const names = (missing.length > 0 ? missing : parts).map(([name]) => name);
  const details: Task = {
    title: `Enter the overflow’s ${spellList(names)}`,
    status: missing.length > 0 ? 'todo' : 'done',
    ...overflowPlace(view, 'Enter what happened', 'overflow'),
  };
  return [details];
}

/** The public goes on reading it, whatever has become of the case. */
function advisoryTasks(view: SpillView): Task[] {
  const { overflow, spill } = view;
  if (spill.linkedTo || !overflow || listInEffect(overflow.postings).length === 0) return [];
  const goesOn = overflow.isOverflow && !overflow.endedAt && !spill.stoodDownAt;
  const ending: Task = {
    title: 'End the public advisory, once the water is safe',
    status: goesOn ? 'waiting' : 'todo',
    ...overflowPlace(view, 'End the advisory', 'end-advisory'),
  };
  return [ending];
}

function closeTask(view: SpillView, others: Task[]): Task {
  const { reference, closedAt } = view.spill;
  const isReady = !others.some(isOutstanding);
  return {
    title: 'Close the case',
    status: closedAt ? 'done' : isReady ? 'todo' : 'later',
    detail: !closedAt && isReady ? 'Nothing else is owed. Say how it ended.' : undefined,
    page: spillPage(reference),
    action: { label: 'Say how it ended', form: 'close' },
  };
}
