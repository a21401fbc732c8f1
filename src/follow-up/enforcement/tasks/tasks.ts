import { casePage } from '../../../cases/case.entity.js';
import { dutyTask } from '../../../cases/tasks/duty-task.js';
import { type CaseProgress, isOutstanding, type Task } from '../../../cases/tasks/task.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { spellCents } from '../../../platform/text/money.js';
import type { InstrumentKind } from '../../../town/rulebook/enforcement-facts.js';
import type { EnforcementView } from '../enforcement-view.js';
import { PAYABLE } from '../instruments/instrument.entity.js';
import { owedUnder } from '../money/debt.js';
import { barsClosing } from '../steps/abatement.js';
import { billingTask, lienTask, ownerTask, rebillingTask } from './cost-tasks.js';
import { paperTasks, reviewTasks, sequelTask } from './paper-tasks.js';
import { placeOf } from './task-places.js';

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
  // The owner comes first, since no notice of costs issues without one.
  const [owner, billing] = [ownerTask(view, overview), billingTask(view, overview)];
  const own = [
    ...firstPaperTask(view, overview),
    ...view.instruments.flatMap((instrument) => sequelTask(view, instrument)),
    ...view.instruments.flatMap((instrument) => [
      ...(instrument.kind === 'cost-notice' && !instrument.withdrawnOn ? owner : []),
      ...paperTasks(view, instrument),
    ]),
    ...(billing.length > 0 ? [...owner, ...billing] : []),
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
    !view.inForce(...PAYABLE).some((it) => owedUnder(view, it) > 0) &&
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
  const owed = unpaid(...PAYABLE) - sought;
  return [
    `The ${view.nounFor(latest)} was issued on ${spellDate(latest.issuedOn)}.`,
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
