import { casePage } from '../../../cases/case.entity.js';
import { dutyTask } from '../../../cases/tasks/duty-task.js';
import { type CaseProgress, isOutstanding, type Task } from '../../../cases/tasks/task.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { spellCents, totalCents } from '../../../platform/text/money.js';
import { spellList } from '../../../platform/text/plain-text.js';
import type { InstrumentKind } from '../../../town/rulebook/enforcement-facts.js';
import type { EnforcementView } from '../enforcement-view.js';
import {
  DEMANDS,
  type Instrument,
  instrumentPage,
  PENALTIES,
} from '../instruments/instrument.entity.js';
import { draftOfSequel, dueSequel, isSuperseded, unreleasedLien } from '../instruments/sequels.js';
import { owedUnder } from '../money/debt.js';
import { barsClosing, overtakenOn } from '../steps/abatement.js';
import { nextSteps } from '../steps/recording.js';
import { waysToServe } from '../steps/service.js';
import type { StepKind } from '../steps/step-kinds.js';
import { lienTask } from './lien-task.js';
import { rebillingTask, reviewTasks } from './review-tasks.js';
import {
  billingPlace,
  nameOf,
  placeOf,
  type Recordable,
  sequelPlace,
  stepPlace,
} from './task-places.js';

export function enforcementProgress(view: EnforcementView): CaseProgress {
  const { reference, closedAt } = view.violation;
  const overview = casePage(reference, 'enforcement');
  const duties = view.duties
    .filter(({ withdrawnAt }) => !withdrawnAt)
    .map((duty) =>
      dutyTask(
        duty,
        { town: view.town, now: view.now, parties: view.boundBy(duty) },
        placeOf(view, duty, overview),
      ),
    );
  const isCovered = ({ page, action }: Task) =>
    duties.some((it) => isOutstanding(it) && it.page === page && it.action?.form === action?.form);
  const own = [
    ...firstPaperTask(view, overview),
    ...view.instruments.flatMap((instrument) => sequelTask(view, instrument)),
    ...view.instruments.flatMap((instrument) => paperTasks(view, instrument)),
    ...ownerTask(view, overview),
    ...billingTask(view, overview),
    ...lienTask(view, overview),
  ].filter((task) => task.status === 'done' || !isCovered(task));
  const isWaiting = ({ status }: Task) => status === 'waiting';
  // Nothing can be recorded on a closed case, though a right of appeal runs on.
  const tasks = closedAt
    ? [...own.filter(({ status }) => status === 'done'), ...duties]
    : [...own.filter((it) => !isWaiting(it)), ...duties, ...own.filter(isWaiting)];
  const isAbated =
    view.step('work-finished') &&
    !view.duties.some((duty) => barsClosing(view, duty)) &&
    !view.inForce('cost-notice', ...PENALTIES).some((it) => owedUnder(view, it) > 0) &&
    !own.some(({ status }) => status === 'todo' || status === 'due');
  const reviews = [...reviewTasks(view), ...rebillingTask(view)];
  const isHeld = reviews.some(isOutstanding) || (tasks.some(isOutstanding) && !isAbated);
  const close: Task = {
    title: 'Close the case',
    status: closedAt ? 'done' : isHeld ? 'later' : 'todo',
    page: overview,
    action: { label: 'Say why it can close', form: 'close' },
  };
  return { standing: describeStanding(view), tasks: [...reviews, ...tasks, close] };
}

function describeStanding(view: EnforcementView): string {
  const { closedAt } = view.violation;
  if (closedAt) return `Closed on ${spellDate(view.town.calendar.dateOf(closedAt))}.`;
  const latest = view.inForce().at(-1);
  if (!latest) return 'No notice or order is in force.';
  const unpaid = (...kinds: InstrumentKind[]) =>
    view.inForce(...kinds).reduce((sum, each) => sum + Math.max(0, owedUnder(view, each)), 0);
  // Only a court can impose a criminal fine, so asking for one makes no debt.
  const sought = unpaid('criminal-fine');
  const owed = unpaid('cost-notice', ...PENALTIES) - sought;
  return [
    `The ${nameOf(view, latest)} was issued on ${spellDate(latest.issuedOn)}.`,
    ...(owed > 0 ? [`${spellCents(owed)} is owed.`] : []),
    ...(sought > 0 ? [`${spellCents(sought)} is sought as a fine.`] : []),
  ].join(' ');
}

function firstPaperTask(view: EnforcementView, overview: string): Task[] {
  if (view.instruments.some(({ withdrawnOn }) => !withdrawnOn)) return [];
  const place = {
    page: `${overview}/papers`,
    action: { label: 'Choose what to draft', form: 'draft' },
  };
  return [{ title: 'Draft a notice or an order', status: 'todo', ...place }];
}

/** The town has a notice of costs, and none has been drafted. */
export function canBill({ rules, instruments }: EnforcementView): boolean {
  const isBilled = instruments.some((it) => it.kind === 'cost-notice' && !it.withdrawnOn);
  return !isBilled && rules.instruments['cost-notice'] !== undefined;
}

const unbilledCents = (view: EnforcementView) =>
  canBill(view) ? totalCents([...view.spillCosts.billable, ...view.steps('cost')]) : 0;

function ownerTask(view: EnforcementView, overview: string): Task[] {
  if (view.violation.ownerId || unbilledCents(view) <= 0) return [];
  return [
    {
      title: "Name the property's owner",
      status: 'todo',
      detail: 'The notice of costs must go to the owner too.',
      page: `${overview}/violation`,
      action: { label: 'Name the owner', form: 'violation' },
    },
  ];
}

function billingTask(view: EnforcementView, overview: string): Task[] {
  const cents = unbilledCents(view);
  const title = `Bill the town's costs of ${spellCents(cents)}`;
  return cents > 0 ? [{ title, status: 'todo', ...billingPlace(overview) }] : [];
}

/** What the town has still to do to get its papers issued, served and right. */
export function servingTasks(view: EnforcementView): Task[] {
  if (view.violation.closedAt) return reviewTasks(view);
  const serving = view.instruments.flatMap((instrument) =>
    paperTasks(view, instrument).filter(
      ({ action }) => !instrument.issuedOn || ['sent', 'received'].includes(action?.form ?? ''),
    ),
  );
  const lien = unreleasedLien(view);
  return [...reviewTasks(view), ...(lien ? sequelTask(view, lien) : []), ...serving];
}

function sequelTask(view: EnforcementView, about: Instrument): Task[] {
  const [kind, place] = [dueSequel(view, about), sequelPlace(view, about)];
  if (!kind || !place || draftOfSequel(view, kind, about)) return [];
  const title = `Issue the ${view.ruleFor(kind).name.toLowerCase()}`;
  return [{ title, status: 'todo', detail: `For the ${nameOf(view, about)}.`, ...place }];
}

function paperTasks(view: EnforcementView, instrument: Instrument): Task[] {
  const { id, kind, issuedOn, withdrawnOn, recipientIds } = instrument;
  const [name, page] = [nameOf(view, instrument), instrumentPage(instrument)];
  const title = `Issue the ${name}`;
  if (withdrawnOn) return [];
  if (!issuedOn) {
    const action = { label: 'Check and issue it' };
    return [{ title, status: 'todo', detail: 'It is still a draft.', page, action }];
  }
  if (!view.inForce().some((it) => it.id === id))
    return [{ title, status: 'done', tag: 'Withdrawn', detail: 'Withdrawn at its hearing.', page }];

  if (isSuperseded(view, instrument)) return [{ title, status: 'done', tag: 'Superseded', page }];

  const possible = nextSteps(view, instrument);
  const lacking = (step: StepKind) => recipientIds.filter((it) => !view.step(step, instrument, it));
  const names = (ids: string[]) => spellList(ids.map((it) => view.nameOf(it)));
  const unsent = lacking('sent');
  const unreceived = lacking('received').filter((it) => !unsent.includes(it));
  const isHeard = kind === 'show-cause' || view.step('hearing-requested', instrument);
  const hasDay = view.hearingDay(instrument) ?? view.step('hearing-started', instrument);
  // Issuing the notice sets the day, and issuing the decision records it.
  const isByPaper = dueSequel(view, instrument) !== undefined;
  const isUndecided = !view.step('hearing-decided', instrument);
  const owed = ['cost-notice', ...PENALTIES].includes(kind) ? owedUnder(view, instrument) : 0;
  const abated = overtakenOn(view, instrument);
  const courtDay = view.allSteps.findLast(
    (it) => it.kind === 'court-hearing-scheduled' && it.instrumentId === id && !it.reversedAt,
  )?.day;
  const isInCourt = possible.includes('ticket-decided');
  // Once it has done its work, sending it would mislead. Only the record of its service is lacking.
  const isSpent =
    (owed <= 0 && view.step('paid', instrument)) ||
    (kind === 'hearing-notice' &&
      view.step('hearing-started', view.instrument(instrument.terms.aboutId)));
  const sending = isSpent ? `Record how the ${name} was sent` : `Send the ${name}`;
  const left: [when: unknown, Recordable, Task['status'], title: string][] = [
    [unsent.length, 'sent', 'todo', `${sending} to ${names(unsent)}`],
    [
      unreceived.length,
      'received',
      'todo',
      `Record when ${names(unreceived)} received the ${name}`,
    ],
    [
      isHeard && !hasDay && !isByPaper,
      'hearing-scheduled',
      'todo',
      `Set a day for the hearing on the ${name}`,
    ],
    [hasDay, 'hearing-started', 'todo', `Hold the hearing on the ${name}`],
    [isUndecided, 'hearing-concluded', 'todo', `Conclude the hearing on the ${name}`],
    [isUndecided && !isByPaper, 'hearing-decided', 'todo', `Decide the hearing on the ${name}`],
    [true, 'protest-decided', 'todo', 'Decide the protest of the costs'],
    [!courtDay, 'court-hearing-scheduled', 'todo', `Record when the court will hear the ${name}`],
    [
      owed > 0,
      'ticket-decided',
      courtDay && courtDay <= view.today ? 'todo' : 'waiting',
      `Record the court's finding on the ${name}${courtDay ? `, set for ${spellDate(courtDay)}` : ''}`,
    ],
    [
      owed > 0 && !isInCourt,
      'paid',
      'waiting',
      kind === 'criminal-fine'
        ? `Record the fine of ${spellCents(owed)}, if the court imposes it and it is paid`
        : `Collect ${spellCents(owed)} under the ${name}`,
    ],
    [
      DEMANDS.includes(kind) && !abated,
      'complied',
      'waiting',
      `See that the ${name} is complied with`,
    ],
  ];
  const tasks = left
    .filter(([when, step]) => when && possible.includes(step))
    .map(([, step, status, words]): Task => ({
      title: words,
      status,
      ...stepPlace(instrument, step),
      ...(step === 'received' &&
        waysToServe(view, instrument).length > 0 && {
          detail: 'If it was refused or unclaimed, record that in the same place.',
        }),
    }));
  const ended = abated
    ? ` It was not complied with, and the town finished the work itself on ${spellDate(abated)}.`
    : '';
  return [
    { title, status: 'done', detail: `Issued on ${spellDate(issuedOn)}.${ended}`, page },
    ...tasks,
  ];
}
