import { Column, Entity, PrimaryColumn } from 'typeorm';
import { CENTS } from '../../platform/database/cents.js';
import { Retention } from '../../platform/database/retention.js';
import { Strikable } from '../../platform/database/strikable.js';
import type { Sample } from './sample.js';

export const ENTRY_KINDS = ['note', 'visit', 'sample', 'cleanup', 'cost'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** Something that staff did or saw. It is struck out, and never edited, though a sample's results may follow. */
@Entity('case_entries')
@Retention<CaseEntry>({ words: ['text', 'enteredBy'] })
export class CaseEntry extends Strikable {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') town!: string;
  @Column('text') caseId!: string;
  @Column('text') kind!: EntryKind;
  @Column('timestamptz') at!: Date;
  @Column('text') text!: string;
  @Column('jsonb', { nullable: true }) sample!: Sample | null;
  /** Where the device was. */
  @Column('double precision', { nullable: true }) latitude!: number | null;
  @Column('double precision', { nullable: true }) longitude!: number | null;
  /** Negative for a credit, such as a refund. */
  @Column({ ...CENTS, nullable: true }) cents!: number | null;
  @Column('timestamptz') enteredAt!: Date;
  @Column('text') enteredBy!: string;
}
