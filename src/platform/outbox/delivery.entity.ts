import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../database/retention.js';
import type { Language } from '../text/language.js';

/** Loudest first, which is the order in which one contact's messages leave. */
export const CHANNELS = ['voice', 'sms', 'email', 'webhook'] as const;
export type Channel = (typeof CHANNELS)[number];
export const CHANNEL_NAMES: Record<Channel, string> = {
  voice: 'phone call',
  sms: 'text',
  email: 'e-mail',
  webhook: 'dispatch system',
};
export const CHANNELS_IN_SPANISH: typeof CHANNEL_NAMES = {
  voice: 'llamada',
  sms: 'mensaje de texto',
  email: 'correo electrónico',
  webhook: 'sistema de despacho',
};
const PHONE_CHANNELS: readonly Channel[] = ['voice', 'sms'];

/** `cadpage` is a format of e-mail, and the rest are of webhooks. */
export const FORMATS = ['json', 'cap', 'slack', 'teams', 'cadpage'] as const;
export type Format = (typeof FORMATS)[number];

export type DeliveryStatus = 'pending' | 'sent' | 'delivered' | 'failed' | 'withdrawn' | 'practice';

/** One way of reaching one contact. */
export interface Destination {
  name: string;
  channel: Channel;
  address: string;
  /** Signs a webhook. */
  secret?: string | null;
  format?: Format | null;
}

export interface Message {
  subject?: string;
  body: string;
  /** Said once before a call's body, while no key is listened for. */
  preamble?: string;
  /** A key pressed during the call answers an alert. */
  answerable?: boolean;
  /** A shorter text, for when it has to stand for several. */
  gist?: string;
  /** The town's own number, for a call or text to come from. */
  from?: string;
  /** What a reply to an e-mail would do, if Spillway reads a mailbox. */
  reply?: 'confirms' | 'meets-nothing' | 'acknowledges';
  /** The body already says whether replying counts. */
  hasReplyNote?: true;
  /** The Message-ID of the e-mail that this one answers. */
  inReplyTo?: string;
  /** English, if absent. */
  language?: Language;
  /** What an alarm was made from, so that it can be sent on to someone else. */
  forOperator?: object;
  /** What a webhook's body is in. JSON, if absent. */
  format?: Format;
}

/** One reminder, receipt or alarm to one contact on one channel. This table is also the queue. */
@Entity('deliveries')
@Retention<Delivery>({ words: ['name', 'address', 'message', 'problem'], messages: true })
export class Delivery implements Destination {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) seq!: string;
  @Column('text') town!: string;
  @Column('text') caseId!: string;
  /** The alert that it is about. */
  @Column('uuid', { nullable: true }) alertId!: string | null;
  /** Unique where set, so that a message is queued once however many instances ask for it. */
  @Column('text', { nullable: true }) onceKey!: string | null;

  @Column('text') name!: string;
  @Column('text') channel!: Channel;
  @Column('text') address!: string;
  @Column('text', { nullable: true }) secret!: string | null;
  @Column('jsonb') message!: Message;
  @Column('boolean') urgent!: boolean;
  /** Calls or texts to one phone that share this are about one thing, and are summed up. */
  @Column('text', { nullable: true }) groupKey!: string | null;

  @Column('text') status!: DeliveryStatus;
  @Column('integer') attempts!: number;
  /** When to try next. During an attempt it is the end of the lease; null once there is no next. */
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
  @Column('timestamptz', { nullable: true }) expiresAt!: Date | null;
  @Column('text', { nullable: true }) problem!: string | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz', { nullable: true }) sentAt!: Date | null;
}

export function isPhone({ channel }: Pick<Destination, 'channel'>): boolean {
  return PHONE_CHANNELS.includes(channel);
}

export function destinationKey({
  channel,
  address,
}: Pick<Destination, 'channel' | 'address'>): string {
  return `${channel} ${address}`;
}

/** A webhook's path and query are often its password, so only its host is ever shown. */
export function shownAddress(channel: Channel, address: string): string {
  return channel === 'webhook' ? new URL(address).host : address;
}
