import { type EntityManager, In, IsNull } from 'typeorm';
import type { Channel, Delivery } from '../outbox/delivery.entity.js';
import type { Town } from '../rulebook/town.js';
import { Alert } from './alert.entity.js';

export const ALERT_STATUSES = ['pending', 'sent', 'delivered', 'acknowledged', 'failed'] as const;
export type AlertStatus = (typeof ALERT_STATUSES)[number];

export interface Progress {
  alert: Alert;
  status: AlertStatus;
  /** The channels on which a message has left and has not been heard to fail. */
  channels: Channel[];
  sentAt: Date | null;
}

type Attempted = Pick<Delivery, 'alertId' | 'status' | 'channel' | 'sentAt'>;

const ATTEMPTED = `
  SELECT alert_id AS "alertId", status, channel, sent_at AS "sentAt"
  FROM deliveries WHERE case_id = ANY ($1)`;

/** Two queries for any number of cases. What it returns gives one case's departments. */
export async function readProgress(manager: EntityManager, caseIds: string[]) {
  const alerts = await manager.findBy(Alert, { caseId: In(caseIds), endedAt: IsNull() });
  const deliveries = await manager.query<Attempted[]>(ATTEMPTED, [caseIds]);
  return (caseId: string, town: Town) =>
    departmentsOf(
      town,
      alerts.filter((alert) => alert.caseId === caseId),
      deliveries,
    );
}

/** What each department has really done so far, in calling order. */
export function departmentsOf(town: Town, alerts: Alert[], deliveries: Attempted[]): Progress[] {
  const order = Object.keys(town.agencies);
  return alerts
    .toSorted((a, b) => order.indexOf(a.agency) - order.indexOf(b.agency))
    .map((alert) => progressOf(alert, deliveries));
}

function progressOf(alert: Alert, all: Attempted[]): Progress {
  const deliveries = all.filter(({ alertId }) => alertId === alert.id);
  const left = deliveries.filter(({ status }) => status === 'sent' || status === 'delivered');
  const times = left.flatMap(({ sentAt }) => sentAt ?? []);
  return {
    alert,
    status: statusOf(alert, new Set(deliveries.map(({ status }) => status))),
    channels: [...new Set(left.map(({ channel }) => channel))],
    sentAt: times.toSorted((a, b) => a.getTime() - b.getTime())[0] ?? null,
  };
}

function statusOf(alert: Alert, statuses: Set<Delivery['status']>): AlertStatus {
  if (alert.acknowledgedAt) return 'acknowledged';
  if (statuses.has('delivered')) return 'delivered';
  if (statuses.has('sent')) return 'sent';
  return statuses.has('pending') || alert.practice ? 'pending' : 'failed';
}
