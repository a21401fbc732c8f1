// An answer, and how much it covers by the way that it came.
import { isPhone } from '../../platform/outbox/delivery.entity.js';
import { listDestinations } from '../../town/directory/destinations.js';
import type { AcknowledgedVia, Alert } from '../alert.entity.js';
import { AlertAcknowledged } from '../alert.events.js';
import type { Recipient } from '../recipient.entity.js';
import { callListFor } from './call-list.js';
import type { Send } from './sends.js';
import {
  addRecipient,
  currentRecipients,
  findAlert,
  findRecipient,
  type IncidentState,
} from './state.js';

export interface Answer {
  /** The revision that its giver had been told. */
  revision: number;
  by: string | null;
  via: AcknowledgedVia;
}

/** Stops one department's paging if the answer covers the last grave news. The first answer stands. */
export function acknowledge(state: IncidentState, alert: Alert, { revision, by, via }: Answer) {
  if (alert.acknowledgedAt || revision < state.incident.urgentRevision) return;
  Object.assign(alert, {
    acknowledgedAt: state.now,
    acknowledgedBy: by,
    acknowledgedVia: via,
    nextStepAt: null,
    stoppedBy: null,
  } satisfies Partial<Alert>);
  state.record(AlertAcknowledged, { alert: alert.id, agency: alert.agency, via, revision }, { by });
}

export interface Heard<State> {
  state: State;
  recipient: Recipient;
  revision: number;
  step: number;
}

/** A key covers what that call read out, for those who are still on the list. */
export function heardOnCall<State extends IncidentState>(incidents: State[], sends: Send[]) {
  return sends.flatMap(({ id, caseId, named, revision, step }): Heard<State>[] => {
    const state = incidents.find(({ incident }) => incident.caseId === caseId);
    const recipient = state?.recipients.find((it) => it.id === id);
    if (!state || !recipient || recipient.removedAt || !named) return [];
    if (findAlert(state, recipient).warning) return [];
    return [{ state, recipient, revision, step }];
  });
}

type Roles = Pick<IncidentState, 'incident' | 'recipients' | 'roster'>;

/**
 * Who a text from this phone is from, if they may answer for the alert, and the last revision that
 * got through to the phone. Anyone on the call list may answer, and in a drill only those it tests.
 */
export function findTexter(state: Roles, alert: Alert, phone: string) {
  const own = currentRecipients(state, alert).filter((it) => isPhone(it) && it.address === phone);
  const contacts = callListFor(alert, state.roster).flatMap((step) => step.contacts);
  const listed = listDestinations(contacts).filter((to) => isPhone(to) && to.address === phone);
  const to = (state.incident.drillEndsAt ? own : listed).at(-1);
  return to && { to, told: Math.max(0, ...own.map(({ toldRevision }) => toldRevision)) };
}

/**
 * The revision that a text covers. Someone who quotes a spill's number has heard of it somehow, but
 * is not taken to have heard any news of it that their phone was not sent.
 */
export const coveredByText = (told: number) => Math.max(told, 1);

/** Our reply to their text tells them the present state, so their next answer covers it. */
export function tellInReply(state: IncidentState, alert: Alert, phone: string): void {
  const { to } = findTexter(state, alert, phone) ?? {};
  if (!to) return;
  const step = callListFor(alert, state.roster).findIndex(({ contacts }) =>
    contacts.some((contact) => contact[to.channel] === phone),
  );
  const recipient = findRecipient(state, alert, to) ?? addRecipient(state, alert, to, step);
  recipient.toldRevision = state.incident.revision;
  recipient.mayKnow = true;
  recipient.firstRevision ??= state.incident.revision;
}

/** Whose link it is. One that a whole department shared has no holder, and ends when any of them is removed. */
export function findLinkHolder(
  { recipients }: Pick<IncidentState, 'recipients'>,
  link: Pick<Recipient, 'token' | 'alertId'>,
) {
  const own = recipients.find(({ token }) => token === link.token);
  const holders = own ? [own] : recipients.filter(({ alertId }) => alertId === link.alertId);
  return holders.some(({ removedAt }) => removedAt) ? 'removed' : own;
}
