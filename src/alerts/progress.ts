import { type Channel, destinationKey } from '../platform/outbox/delivery.entity.js';
import { type Alert, needsAnswer } from './alert.entity.js';
import type { Recipient } from './recipient.entity.js';
import { currentRecipients, type IncidentRows } from './rules/state.js';

export const ALERT_STATUSES = ['pending', 'sent', 'delivered', 'acknowledged', 'failed'] as const;
export type AlertStatus = (typeof ALERT_STATUSES)[number];

export interface Progress {
  alert: Alert;
  status: AlertStatus;
  /** The channels on which a message has left and has not been heard to fail. */
  channels: Channel[];
  sentAt: Date | null;
  /** An answer is needed, and every way of reaching the department has failed so far. */
  notReached: boolean;
  /** Those failures have lasted too long to be a passing fault. */
  inDoubt: boolean;
  /** Why each address that is failing is. */
  problems: Pick<Recipient, 'name' | 'channel' | 'problem'>[];
}

/**
 * What each department has really done so far, in calling order. `faults` says which addresses are
 * failing for other spills, and so cannot be counted on for a message that is waiting its turn.
 */
export function summarizeProgress(
  rows: IncidentRows,
  faults?: Map<string, string | null>,
): Progress[] {
  return rows.alerts.map((alert) => {
    const current = alert.practice ? [] : currentRecipients(rows, alert);
    // Someone who was reached, and has since been removed, was still reached.
    const all = alert.practice ? [] : rows.recipients.filter((it) => it.alertId === alert.id);
    const reached = (needsAnswer(alert) ? current : all).filter((it) => it.reached);
    const failing = current.flatMap((it) => {
      const problem = it.problem ?? (it.attempts === 0 ? faults?.get(destinationKey(it)) : null);
      return problem ? { name: it.name, channel: it.channel, problem } : [];
    });
    const times = reached.flatMap(({ reachedAt }) => reachedAt ?? []);
    return {
      alert,
      status: alertStatus(alert, reached, current),
      channels: [...new Set(reached.map(({ channel }) => channel))],
      sentAt: times.toSorted((a, b) => a.getTime() - b.getTime())[0] ?? null,
      notReached:
        needsAnswer(alert) &&
        !alert.practice &&
        reached.length === 0 &&
        failing.length === current.length,
      inDoubt: current.every(({ inDoubt }) => inDoubt),
      problems: failing,
    };
  });
}

function alertStatus(alert: Alert, reached: Recipient[], current: Recipient[]): AlertStatus {
  if (alert.acknowledgedAt) return 'acknowledged';
  if (reached.some((it) => it.reached === 'delivered')) return 'delivered';
  if (reached.length > 0) return 'sent';
  return alert.practice || current.some(({ status }) => status !== 'failed') ? 'pending' : 'failed';
}
