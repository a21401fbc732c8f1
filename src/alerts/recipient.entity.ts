import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../platform/database/retention.js';
import type { Channel, Destination, Format } from '../platform/outbox/delivery.entity.js';

/** One address of one department in one spill, and how much of the spill it knows. */
@Entity('recipients')
@Retention<Recipient>({ words: ['name', 'address', 'problem'], messages: true })
export class Recipient implements Destination {
  @PrimaryColumn('uuid') id!: string;
  /** The order in which they were brought in, which puts fire first. */
  @Column('integer') position!: number;
  @Column('text') caseId!: string;
  @Column('uuid') alertId!: string;
  @Column('text') name!: string;
  @Column('text') channel!: Channel;
  @Column('text') address!: string;
  @Column('text', { nullable: true }) secret!: string | null;
  @Column('text', { nullable: true }) format!: Format | null;
  /** The secret in this recipient's own link. */
  @Column('text') token!: string;
  /** The step of the call list on which they were last paged. */
  @Column('integer') step!: number;
  @Column('timestamptz', { nullable: true }) removedAt!: Date | null;

  /** A page is owed while the first of these is ahead of the second. */
  @Column('integer') pagesDue!: number;
  @Column('integer') pagesSent!: number;
  /** The oldest revision that they may have had. Null until something is tried. */
  @Column('integer', { nullable: true }) firstRevision!: number | null;
  /** They may know of this spill itself, and not only as one of a summary's count. */
  @Column('boolean') mayKnow!: boolean;
  /** The revision in the last message that was tried. */
  @Column('integer') sentRevision!: number;
  /** The last revision that is known to have got through. */
  @Column('integer') toldRevision!: number;
  /** How far a message has got since the department was last asked to answer, and when it left. */
  @Column('text', { nullable: true }) reached!: 'sent' | 'delivered' | null;
  @Column('timestamptz', { nullable: true }) reachedAt!: Date | null;

  /** Counts messages. A retry is the same message, and so has the same id. */
  @Column('integer') messages!: number;
  /** Counts every try, so that late word of one is not taken for word of the next. */
  @Column('integer') attempts!: number;
  /** Of the last try. */
  @Column('text') status!: 'pending' | 'sent' | 'delivered' | 'failed';
  @Column('text', { nullable: true }) problem!: string | null;
  /** Tries in a row that did not get through, and when the first was made. */
  @Column('integer') failures!: number;
  @Column('timestamptz', { nullable: true }) failingSince!: Date | null;
  /** It may still be tried, but nobody should rely on it. */
  @Column('boolean') inDoubt!: boolean;
  /** For CAP, whose every message names those before it. */
  @Column('jsonb') thread!: { revision: number; reference: string }[];

  /** No other message is sent to them before then, since one is under way. */
  @Column('timestamptz', { nullable: true }) leasedUntil!: Date | null;
  /** The end of a pause before a retry, or of a wait to be summed up with others. */
  @Column('timestamptz', { nullable: true }) notBefore!: Date | null;
  /** When to send what they are owed. Null if they are owed nothing. */
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
  @Column('timestamptz') scheduledAt!: Date;
}

export const messageId = ({ id, messages }: Recipient) => (messages > 1 ? `${id}-${messages}` : id);
