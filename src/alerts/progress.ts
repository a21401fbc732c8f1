import type { Channel, Delivery } from '../outbox/delivery.entity.js';
import type { Alert } from './alert.entity.js';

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

export function progressOf(alert: Alert, ofCase: Attempted[]): Progress {
  const deliveries = ofCase.filter(({ alertId }) => alertId === alert.id);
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
