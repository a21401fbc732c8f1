import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../platform/database/retention.js';
import type { Language } from '../platform/text/language.js';
import type { Channel, Role } from '../town/rulebook/facts.js';
import { SPILL_WORDS, SpillDetails } from './spill-details.js';

/** What one person said. */
@Entity('reports')
@Retention<Report>({
  words: [...SPILL_WORDS, 'enteredBy'],
  details: ['reporterName', 'reporterPhone', 'reporterEmail'],
})
export class Report extends SpillDetails {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') town!: string;
  @Column('text') reference!: string;
  @Column('text') receiptToken!: string;
  /** Stands for an idempotency key and the content sent under it. */
  @Column('text', { nullable: true }) retryKey!: string | null;

  @Column('text') channel!: Channel;
  @Column('text') role!: Role;
  @Column('text', { nullable: true }) reporterName!: string | null;
  @Column('text', { nullable: true }) reporterPhone!: string | null;
  @Column('text', { nullable: true }) reporterEmail!: string | null;
  /** The party whose notice staff took it to be. */
  @Column('uuid', { nullable: true }) partyId!: string | null;
  @Column('text') language!: Language;
  /** They asked to be told how it ended. */
  @Column('boolean') wantsOutcome!: boolean;

  /** When the town was told, which for a back-dated notice is before it was typed in. */
  @Column('timestamptz') receivedAt!: Date;
  @Column('timestamptz') enteredAt!: Date;
  @Column('text', { nullable: true }) enteredBy!: string | null;
}

export const receiptPath = (token: string) => `/receipt/${token}`;
