import type { Message } from '../../outbox/delivery.entity.js';
import type { Notice } from '../notice.js';

/** What a webhook has to say, before it is put in its receiver's format. */
export interface Bulletin {
  kind: 'alert' | 'update' | 'stand-down' | 'operator';
  drill: boolean;
  urgent: boolean;
  /** Our own words. Nothing that a user typed goes here. */
  title: string;
  townName: string;
  rows: [label: string, value: string | null][];
  /** Absent for word to the operator. */
  alert?: { agency: string; notice: Notice; acknowledgeUrl: string };
}

/** A webhook's message in JSON, and what the other formats are made from. */
export type WebhookMessage = Message & { bulletin?: () => Bulletin };

export function actionOf({ kind }: Bulletin): string {
  return kind === 'alert' ? 'Acknowledge for your department' : 'See everything so far';
}
