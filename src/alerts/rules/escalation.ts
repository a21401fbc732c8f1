// Takes an unanswered alert up its department's call list, and never lets it end quietly.
import { later, MINUTE, SECOND } from '../../platform/clock/clock.js';
import { type Destination, destinationKey } from '../../platform/outbox/delivery.entity.js';
import type { Alert } from '../alert.entity.js';
import { AlertPaged, AlertPassed, CallListRanOut } from '../alert.events.js';
import type { Recipient } from '../recipient.entity.js';
import { callListFor, type OnCallStep, stepsOnCall, stepToRepeat } from './call-list.js';
import {
  addRecipient,
  currentRecipients,
  findAlert,
  findRecipient,
  type IncidentState,
} from './state.js';

export function whoIsOnCall(state: IncidentState, alert: Alert) {
  const { town, roster, now } = state;
  const doubted = currentRecipients(state, alert).filter(({ inDoubt }) => inDoubt);
  const inDoubt = new Set(doubted.map(destinationKey));
  const occasion = { calendar: town.calendar, now, urgent: alert.urgent, inDoubt };
  return { ...stepsOnCall(callListFor(alert, roster), occasion), inDoubt };
}

export function escalate(state: IncidentState, alert: Alert): void {
  if (!alert.nextStepAt) return;
  const { steps, uncovered, inDoubt } = whoIsOnCall(state, alert);
  const current = () => steps.findLast(({ step }) => step <= alert.step);
  const next = () => steps.find(({ step }) => step > alert.step);
  const pagesBefore = countPages(state);

  // Someone who is new on a step that has been paged gets their page, and time to answer it.
  for (const reached of steps.filter(({ step }) => step <= alert.step)) {
    const newcomers = reached.destinations.filter((to) => !findRecipient(state, alert, to));
    for (const to of newcomers) addRecipient(state, alert, to, reached.step).pagesDue++;
    if (newcomers.length > 0 && reached === current()) setTimer(state, alert, reached);
  }

  if (alert.nextStepAt <= state.now) {
    const step = next();
    if (step) page(state, alert, step);
    else repeat(state, alert, stepToRepeat(steps, inDoubt));
  }

  // A step that is empty, or on which nothing works, is not waited for.
  const works = (to: Destination) => !inDoubt.has(destinationKey(to));
  while (!current()?.destinations.some(works)) {
    const step = next();
    if (!step) {
      // It is tried again after its wait, or it would be tried without a pause.
      if (!alert.ranOutAt && !alert.practice) runOut(state, alert);
      break;
    }
    page(state, alert, step);
  }
  if (uncovered && countPages(state) > pagesBefore) {
    state.alarms.push({ cause: 'nobody-on-call', alert });
  }
}

/** A contact asks for the next step now. Says what came of it. */
export function passOn(state: IncidentState, recipient: Recipient, stepPaged: number) {
  const alert = findAlert(state, recipient);
  if (!alert.nextStepAt) return 'over';
  // A second request, or a call that outlasted its step, finds the alert already with others.
  if (alert.step !== stepPaged) return 'with-others';
  state.record(AlertPassed, { alert: alert.id, agency: alert.agency }, { by: recipient.name });
  const next = whoIsOnCall(state, alert).steps.find(({ step }) => step > alert.step);
  if (next) page(state, alert, next);
  else runOut(state, alert);
  return next ? 'passed' : 'last';
}

function repeat(state: IncidentState, alert: Alert, step: OnCallStep | undefined): void {
  if (alert.practice) {
    alert.nextStepAt = null;
    return;
  }
  runOut(state, alert);
  if (step) page(state, alert, step);
  // Nobody is on the list. Look again soon, since the operator is being told to mend it.
  else Object.assign(alert, { nextStepAt: later(state.now, MINUTE), timerSetAt: state.now });
}

function runOut(state: IncidentState, alert: Alert): void {
  if (!alert.ranOutAt) {
    alert.ranOutAt = state.now;
    state.record(CallListRanOut, { alert: alert.id, agency: alert.agency });
  }
  state.alarms.push({ cause: 'ladder-ran-out', alert });
}

function page(state: IncidentState, alert: Alert, paged: OnCallStep): void {
  const { step, destinations } = paged;
  alert.repeated = alert.step >= 0;
  if (alert.repeated) {
    state.record(AlertPaged, { alert: alert.id, agency: alert.agency, step: step + 1 });
  }
  alert.step = step;
  setTimer(state, alert, paged);
  for (const to of destinations) {
    const recipient = findRecipient(state, alert, to) ?? addRecipient(state, alert, to, step);
    recipient.step = step;
    // Repeats do not stack up on someone who is still being tried.
    if (recipient.pagesDue > recipient.pagesSent) continue;
    recipient.pagesDue++;
    recipient.notBefore = null;
  }
}

/** What is not urgent moves one step each business morning. */
function setTimer({ town: { calendar }, now }: IncidentState, alert: Alert, step: OnCallStep) {
  alert.timerSetAt = now;
  alert.nextStepAt = alert.urgent
    ? later(now, step.waitSeconds * SECOND)
    : calendar.officeHours(calendar.officeHours(now).closes).opens;
}

function countPages({ recipients }: IncidentState): number {
  return recipients.reduce((sum, { pagesDue }) => sum + pagesDue, 0);
}
