import type { Task } from '../../../cases/tasks/task.js';
import { spellCents, totalCents } from '../../../platform/text/money.js';
import type { EnforcementView } from '../enforcement-view.js';
import { instrumentPage } from '../instruments/instrument.entity.js';
import { spellDays } from '../money/charge-problems.js';
import { lateCosts, spellRebilling } from '../money/debt.js';
import { nameOf } from './task-places.js';

/** The issued tickets and penalties that the record has since overtaken. */
export function reviewTasks(view: EnforcementView): Task[] {
  return view.charges.flatMap((charge): Task[] => {
    const problems = charge.reference === view.violation.reference ? view.problemsWith(charge) : [];
    if (problems.length === 0) return [];
    return [
      {
        title: `Review the ${nameOf(view, charge)} for ${spellDays(charge)}`,
        status: 'due',
        tag: 'Needs review',
        detail: problems.map(({ words }) => words).join(' '),
        page: instrumentPage(charge),
        action: { label: 'Withdraw it, or let it stand' },
      },
    ];
  });
}

/** The town may forgo a late cost. It may not keep a late credit. */
export function rebillingTask(view: EnforcementView): Task[] {
  const [notice] = view.inForce('cost-notice');
  const cents = totalCents(lateCosts(view));
  if (!notice || cents === 0) return [];
  return [
    {
      title: `Correct the notice of costs, which is ${spellCents(Math.abs(cents))} too ${cents < 0 ? 'high' : 'low'}`,
      status: cents < 0 ? 'due' : 'optional',
      detail: `A ${cents < 0 ? 'credit' : 'cost'} was logged on the spill after it. ${spellRebilling(view)}.`,
      page: instrumentPage(notice),
      action: { label: 'Open the notice of costs' },
    },
  ];
}
