import type { Duty } from '../../../cases/duties/duty.entity.js';
import { formHref, type TaskLink } from '../../../cases/tasks/task.js';
import type { FactName } from '../../../town/rulebook/facts.js';
import type { EnforcementView } from '../enforcement-view.js';
import { type Instrument, instrumentPage, ORDERS } from '../instruments/instrument.entity.js';
import { draftOfSequel, dueSequel } from '../instruments/sequels.js';
import { PRINTED_ANSWER } from '../money/ticket-answer.js';
import { nextSteps } from '../steps/recording.js';
import type { StepKind } from '../steps/step-kinds.js';

/** The button for each step that a task can lead to. */
const BUTTONS = {
  sent: 'Record that it was sent',
  received: 'Record that it was received',
  answered: 'Record their answer',
  'milestone-met': 'Record that it was met',
  complied: 'Record that they complied',
  'hearing-requested': 'Record their request',
  'hearing-scheduled': 'Record the day of the hearing',
  'statement-received': 'Record their statement',
  'hearing-started': 'Record that the hearing started',
  'hearing-concluded': 'Record that the hearing ended',
  'hearing-decided': 'Record the decision',
  appealed: 'Record their appeal',
  'protest-decided': 'Record the decision on the protest',
  paid: 'Record a payment',
  'court-hearing-requested': 'Record their request for a court hearing',
  'court-hearing-scheduled': "Record the day of the court's hearing",
  'complaint-sought': 'Record a criminal complaint',
  'ticket-decided': "Record the court's finding",
} satisfies Partial<Record<StepKind, string>>;
export type Recordable = keyof typeof BUTTONS;

const STEP_THAT_MEETS: Partial<Record<FactName, Recordable>> = {
  'instrument.sent': 'sent',
  'instrument.received': 'received',
  'answer.received': 'answered',
  'hearing.requested': 'hearing-requested',
  'hearing.set': 'hearing-scheduled',
  'statement.received': 'statement-received',
  'hearing.started': 'hearing-started',
  'hearing.concluded': 'hearing-concluded',
  'hearing.decided': 'hearing-decided',
  'appeal.filed': 'appealed',
  'protest.decided': 'protest-decided',
  'costs.answered': 'paid',
  'costs.paid': 'paid',
  'ticket.answered': 'paid',
};

const STEP_FOR_SET_DATE: Record<string, Recordable> = {
  'comply-with-order': 'complied',
  [PRINTED_ANSWER]: 'paid',
};

export const stepPlace = (instrument: Instrument, step: Recordable) => ({
  page: instrumentPage(instrument),
  action: { label: BUTTONS[step], form: step },
});

export const billingPlace = (overview: string) => ({
  page: `${overview}/costs`,
  action: { label: 'Draft the notice of costs', form: 'bill' },
});

/** Where the paper that is owed after this one is drafted or, once it is, issued. */
export function sequelPlace(view: EnforcementView, about: Instrument) {
  const kind = dueSequel(view, about);
  if (!kind) return undefined;
  const draft = draftOfSequel(view, kind, about);
  const label = `Draft the ${view.nounFor({ kind })}`;
  return draft
    ? { page: instrumentPage(draft), action: { label: 'Check and issue it' } }
    : { page: instrumentPage(about), action: { label, form: kind } };
}

export function placeOf(view: EnforcementView, duty: Duty, overview: string) {
  const instrument = view.paperOf(duty);
  if (!instrument) {
    const [notice] = view.instruments.filter((it) => it.kind === 'cost-notice' && !it.withdrawnOn);
    if (!notice) return billingPlace(overview);
    return notice.issuedOn
      ? stepPlace(notice, 'sent')
      : { page: instrumentPage(notice), action: { label: 'Check and issue it' } };
  }
  const { rule, clock } = duty;
  const step = rule.metBy
    ? STEP_THAT_MEETS[rule.metBy]
    : (STEP_FOR_SET_DATE[clock] ?? 'milestone-met');
  const sequel = sequelPlace(view, instrument);
  if (sequel && (step === 'hearing-started' || step === 'hearing-decided')) return sequel;
  const isLate = rule.who !== 'town' && view.now >= duty.dueAt;
  const otherwise = listOtherWays(view, instrument, isLate, overview);
  return step && nextSteps(view, instrument).includes(step)
    ? { ...stepPlace(instrument, step), otherwise }
    : {
        page: instrumentPage(instrument),
        action: { label: `Open the ${view.nounFor(instrument)}` },
      };
}

function listOtherWays(
  view: EnforcementView,
  paper: Instrument,
  isLate: boolean,
  overview: string,
): TaskLink[] {
  if (paper.kind === 'ticket') {
    const possible = nextSteps(view, paper);
    return (['court-hearing-requested', 'complaint-sought', 'ticket-decided'] as const)
      .filter((step) => possible.includes(step))
      .map((step) => ({
        label: BUTTONS[step],
        href: formHref(instrumentPage(paper), step),
      }));
  }
  if (!isLate) return [];
  const further = { label: 'Draft a further notice or order', href: `${overview}/papers` };
  const abated = {
    label: 'Record that the town did the work',
    href: formHref(`${overview}/costs`, 'work-finished'),
  };
  return ORDERS.includes(paper.kind) && !view.step('work-finished') ? [further, abated] : [further];
}
