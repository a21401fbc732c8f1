import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Loudest first, which is the order in which one contact's messages leave. */
export const CHANNELS = ['voice', 'sms', 'email', 'webhook'] as const;
export type Channel = (typeof CHANNELS)[number];
const PHONE_CHANNELS: readonly Channel[] = ['voice', 'sms'];

export const WEBHOOK_FORMATS = ['json', 'cap', 'slack', 'teams'] as const;
export type WebhookFormat = (typeof WEBHOOK_FORMATS)[number];

export type DeliveryStatus = 'pending' | 'sent' | 'delivered' | 'failed' | 'withdrawn' | 'practice';

export interface Recipient {
  name: string;
  channel: Channel;
  address: string;
  /** Signs a webhook. */
  secret?: string | null;
  format?: WebhookFormat;
}

export interface Message {
  subject?: string;
  body: string;
  /** Whom a call is for. Said before the body, once for each department that shares the phone. */
  opening?: string;
  /** A shorter text, for when it has to stand for several. */
  gist?: string;
  /** The number that a text leaves from, where it is not the usual one. */
  from?: string;
  /** News of a spill, which later news makes stale. */
  isUpdate?: boolean;
  /** What an alarm was made from, so that it can be sent on to someone else. */
  forOperator?: object;
  /** What a webhook's body is in. JSON, if absent. */
  format?: WebhookFormat;
  /** How later CAP messages in the same thread refer to this one. */
  cap?: { thread?: string; msgType: 'Alert' | 'Update' | 'Cancel'; reference: string };
}

/** One message to one contact on one channel. This table is also the queue. */
@Entity('deliveries')
export class Delivery implements Recipient {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) seq!: string;
  @Column('text') town!: string;
  @Column('text') caseId!: string;
  @Column('uuid', { nullable: true }) alertId!: string | null;
  /** The step of the alert's ladder that it was sent for. */
  @Column('integer', { nullable: true }) step!: number | null;
  /** Unique where set, so that a message is queued once however many instances ask for it. */
  @Column('text', { nullable: true }) onceKey!: string | null;

  @Column('text') name!: string;
  @Column('text') channel!: Channel;
  @Column('text') address!: string;
  @Column('text', { nullable: true }) secret!: string | null;
  @Column('jsonb') message!: Message;
  @Column('boolean') urgent!: boolean;
  /** Calls or texts to one phone that share this are about one thing, and are summed up. */
  @Column('text', { nullable: true }) storm!: string | null;
  /** This address has been told of it before, so news goes ahead of it. */
  @Column('boolean') again!: boolean;

  @Column('text') status!: DeliveryStatus;
  @Column('integer') attempts!: number;
  /** When to try next. During an attempt it is the end of the lease; null once there is no next. */
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
  @Column('timestamptz', { nullable: true }) expiresAt!: Date | null;
  @Column('text', { nullable: true }) problem!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) sentAt!: Date | null;
}

export function isPhone({ channel }: Pick<Recipient, 'channel'>): boolean {
  return PHONE_CHANNELS.includes(channel);
}

export function laneOf({ channel, address }: Pick<Recipient, 'channel' | 'address'>): string {
  return `${channel} ${address}`;
}
