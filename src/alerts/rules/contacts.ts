// Keeps an incident's recipients in line with the town's contacts.
import { destinationKey } from '../../platform/outbox/delivery.entity.js';
import { listDestinations } from '../../town/directory/destinations.js';
import type { Contact } from '../../town/directory/roster.entity.js';
import type { Alert } from '../alert.entity.js';
import { callListFor } from './call-list.js';
import { whoIsOnCall } from './escalation.js';
import { addRecipient, findRecipient, type IncidentState } from './state.js';

/** Someone who is no longer on the department's list gets nothing more, and can answer nothing. */
export function dropRemovedContacts(state: IncidentState, alert: Alert): void {
  const contacts = callListFor(alert, state.roster).flatMap((step) => step.contacts);
  refreshRecipients(state, alert, contacts);
}

export function refreshRecipients(state: IncidentState, alert: Alert, contacts: Contact[]): void {
  const listed = new Map(listDestinations(contacts).map((to) => [destinationKey(to), to]));
  for (const recipient of state.recipients.filter(({ alertId }) => alertId === alert.id)) {
    const to = listed.get(destinationKey(recipient));
    if (!to) {
      recipient.removedAt ??= state.now;
      continue;
    }
    // One who is put back has missed whatever was asked meanwhile.
    if (recipient.removedAt && !alert.warning) recipient.pagesDue++;
    const { name, secret = null, format = null } = to;
    Object.assign(recipient, { name, secret, format, removedAt: null });
  }
}

/** Whoever is now on call, as far up the list as a removed contact was, is kept informed instead. */
export function bringInReplacements(state: IncidentState, alert: Alert): void {
  const { standDown, closedRevision } = state.incident;
  const removed = state.recipients.filter(
    ({ alertId, removedAt, firstRevision, toldRevision }) =>
      alertId === alert.id &&
      removedAt &&
      firstRevision !== null &&
      !(standDown && toldRevision >= standDown.revision),
  );
  if (removed.length === 0 || closedRevision !== null) return;

  const { steps } = whoIsOnCall(state, alert);
  const reach = Math.max(steps[0]?.step ?? 0, ...removed.map(({ step }) => step));
  for (const { step, destinations } of steps.filter((it) => it.step <= reach)) {
    for (const to of destinations) {
      const recipient = findRecipient(state, alert, to) ?? addRecipient(state, alert, to, step);
      // They stand in for someone who knew of it, and so are owed even a stand-down.
      recipient.firstRevision ??= 0;
      recipient.mayKnow ||= removed.some(({ mayKnow }) => mayKnow);
    }
  }
}
