import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';
import { SearchText } from '../../platform/database/search.js';
import type { Language } from '../../platform/text/language.js';
import type { Channel, Role } from '../../town/rulebook/facts.js';
import { SPILL_WORDS, SpillDetails } from '../spill-details.js';

export const REPORT_TIMES = ['receivedAt', 'occurredAt', 'knownAt'] as const;
export type ReportTime = (typeof REPORT_TIMES)[number];
/** Times as they were typed. */
export type TypedTimes = Partial<Record<ReportTime, string>>;

/** What one person said. */
@Entity('reports')
@Retention<Report>({
  words: [...SPILL_WORDS, 'enteredBy', 'unusableTimes'],
  details: ['reporterName', 'reporterPhone', 'reporterEmail'],
})
export class Report extends SpillDetails {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') town!: string;
  @Column('text') reference!: string;
  @Column('text') receiptToken!: string;
  /** Stands for an idempotency key and the content sent under it. */
  @Column('text', { nullable: true }) retryKey!: string | null;
  /** Stands for the key of the form that it came on, whatever that form's answers. */
  @Column('text', { nullable: true }) formKey!: string | null;
  /** The form's script numbers its tries, so that one which arrives late undoes nothing. */
  @Column('double precision', { nullable: true }) formAttempt!: number | null;
  /** A digest of each answer as the form last sent it, and as the receipt last did. */
  @Column('jsonb', { nullable: true }) formDigests!: Record<string, string> | null;
  @Column('jsonb', { nullable: true }) receiptDigests!: Record<string, string> | null;
  /** Times that were impossible or in the future. The receipt asks about them. */
  @Column('jsonb', { nullable: true }) unusableTimes!: TypedTimes | null;

  @Column('text') channel!: Channel;
  @Column('text') role!: Role;
  @Column('text', { nullable: true }) reporterName!: string | null;
  @Column('text', { nullable: true }) reporterPhone!: string | null;
  @Column('text', { nullable: true }) reporterEmail!: string | null;
  /** The party whose notice staff took it to be. */
  @Column('uuid', { nullable: true }) partyId!: string | null;
  @SearchText() searchText?: string;
  @Column('text') language!: Language;
  /** They asked to be told how it ended. */
  @Column('boolean') wantsOutcome!: boolean;
  /** They agreed to texts about this report, or texted it in. */
  @Column('boolean') mayText!: boolean;

  /** When the town was told, which for a back-dated notice is before it was typed in. */
  @Column('timestamptz') receivedAt!: Date;
  @Column('timestamptz') enteredAt!: Date;
  @Column('text', { nullable: true }) enteredBy!: string | null;
}

export const receiptPath = (token: string) => `/receipt/${token}`;

export function findFirstReport(manager: EntityManager, reference: string): Promise<Report> {
  return manager.findOneOrFail(Report, { where: { reference }, order: { enteredAt: 'ASC' } });
}
