import type { Task } from '../../../cases/tasks/task.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { spellCents } from '../../../platform/text/money.js';
import { spellList } from '../../../platform/text/plain-text.js';
import type { EnforcementView } from '../enforcement-view.js';
import {
  DEMANDS,
  type Instrument,
  instrumentPage,
  PAYABLE,
} from '../instruments/instrument.entity.js';
import { draftOfSequel, dueSequel, isSuperseded, unreleasedLien } from '../instruments/sequels.js';
import { spellDays } from '../money/charge-problems.js';
import { owedUnder } from '../money/debt.js';
import { overtakenOn } from '../steps/abatement.js';
import { nextSteps } from '../steps/recording.js';
import { waysToServe } from '../steps/service.js';
import type { StepKind } from '../steps/step-kinds.js';
import { type Recordable, sequelPlace, stepPlace } from './task-places.js';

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

export function sequelTask(view: EnforcementView, about: Instrument): Task[] {
  const [kind, place] = [dueSequel(view, about), sequelPlace(view, about)];
  if (!kind || !place || draftOfSequel(view, kind, about)) return [];
  const title = `Issue the ${view.nounFor({ kind })}`;
  return [{ title, status: 'todo', detail: `For the ${view.nounFor(about)}.`, ...place }];
}

export function paperTasks(view: EnforcementView, instrument: Instrument): Task[] {
  const { kind, issuedOn, withdrawnOn, recipientIds } = instrument;
  const [name, page] = [view.nounFor(instrument), instrumentPage(instrument)];
  const title = `Issue the ${name}`;
  if (withdrawnOn) return [];
  if (!issuedOn) {
    const action = { label: 'Check and issue it' };
    return [{ title, status: 'todo', detail: 'It is still a draft.', page, action }];
  }
  if (!view.isInForce(instrument))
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
  const owed = PAYABLE.includes(kind) ? owedUnder(view, instrument) : 0;
  const abated = overtakenOn(view, instrument);
  const courtDay = view.lastSet('court-hearing-scheduled', instrument);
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

/** The issued tickets and penalties that the record has since overtaken. */
export function reviewTasks(view: EnforcementView): Task[] {
  return view.charges.flatMap((charge): Task[] => {
    const problems = charge.reference === view.violation.reference ? view.problemsWith(charge) : [];
    if (problems.length === 0) return [];
    return [
      {
        title: `Review the ${view.nounFor(charge)} for ${spellDays(charge)}`,
        status: 'due',
        tag: 'Needs review',
        detail: problems.map(({ words }) => words).join(' '),
        page: instrumentPage(charge),
        action: { label: 'Withdraw it, or let it stand' },
      },
    ];
  });
}
