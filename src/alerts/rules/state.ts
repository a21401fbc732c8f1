import { randomUUID } from 'node:crypto';
import { CaseFile } from '../../platform/ledger/case-file.js';
import type { Destination } from '../../platform/outbox/delivery.entity.js';
import { unguessable } from '../../platform/text/secrets.js';
import type { Roster } from '../../town/directory/roster.entity.js';
import type { Town } from '../../town/rulebook/town.js';
import type { Alert, WarningAlert } from '../alert.entity.js';
import type { Incident } from '../incident.entity.js';
import type { Recipient } from '../recipient.entity.js';

export interface IncidentRows {
  incident: Incident;
  /** In calling order. */
  alerts: Alert[];
  /** To those downstream. They are kept apart, since no rule about departments applies to them. */
  warnings?: WarningAlert[];
  recipients: Recipient[];
}

/** What the operator should be told. */
export type Alarm =
  | { cause: 'ladder-ran-out' | 'nobody-on-call' | 'no-free-line'; alert: Alert }
  | { cause: 'sending-fails'; alert: Alert; recipient: Recipient; isSenderFault: boolean };

/**
 * All that the rules in this folder read and change. They use no database and no clock, so the
 * simulation plays the same rules that the service runs.
 */
export interface IncidentState extends IncidentRows {
  town: Town;
  /** Null in practice. */
  roster: Roster | null;
  now: Date;
  alarms: Alarm[];
  /** The database does not have it yet, so nobody can answer it. */
  isHeld?: boolean;
  record: CaseFile['record'];
}

export function findAlert(
  { alerts, warnings = [] }: Pick<IncidentRows, 'alerts' | 'warnings'>,
  { alertId }: { alertId: string },
) {
  const isIt = ({ id }: Alert) => id === alertId;
  const alert: Alert | undefined = alerts.find(isIt) ?? warnings.find(isIt);
  if (!alert) throw new Error(`The incident has no alert ${alertId}`);
  return alert;
}

/** An alert's recipients, without those who have been removed. */
export function currentRecipients({ recipients }: Pick<IncidentRows, 'recipients'>, alert: Alert) {
  return recipients.filter(({ alertId, removedAt }) => alertId === alert.id && !removedAt);
}

export function findRecipient(state: IncidentState, alert: Alert, to: Destination) {
  return currentRecipients(state, alert).find(
    ({ channel, address }) => channel === to.channel && address === to.address,
  );
}

export function addAlert(state: IncidentState, agency: string): Alert {
  const alert = newAlert(state, agency);
  state.alerts.push(alert);
  return alert;
}

export function newAlert({ incident, now }: IncidentState, agency: string): Alert {
  return {
    id: randomUUID(),
    town: incident.town,
    caseId: incident.caseId,
    agency,
    urgent: false,
    practice: incident.practice,
    raisedAt: now,
    askedAt: now,
    step: -1,
    repeated: false,
    nextStepAt: null,
    timerSetAt: now,
    ranOutAt: null,
    stoppedBy: null,
    acknowledgedAt: null,
    acknowledgedBy: null,
    acknowledgedVia: null,
  };
}

export function addRecipient(state: IncidentState, alert: Alert, to: Destination, step: number) {
  const recipient: Recipient = {
    id: randomUUID(),
    position: state.recipients.length,
    caseId: alert.caseId,
    alertId: alert.id,
    name: to.name,
    channel: to.channel,
    address: to.address,
    secret: to.secret ?? null,
    format: to.format ?? null,
    token: unguessable(),
    step,
    removedAt: null,
    pagesDue: 0,
    pagesSent: 0,
    firstRevision: null,
    mayKnow: false,
    sentRevision: 0,
    toldRevision: 0,
    reached: null,
    reachedAt: null,
    messages: 0,
    attempts: 0,
    status: 'pending',
    problem: null,
    failures: 0,
    failingSince: null,
    inDoubt: false,
    thread: [],
    leasedUntil: null,
    notBefore: null,
    dueAt: null,
    scheduledAt: state.now,
  };
  state.recipients.push(recipient);
  return recipient;
}
