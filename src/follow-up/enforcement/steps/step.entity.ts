import { Column, Entity, PrimaryColumn } from 'typeorm';
import { CENTS } from '../../../platform/database/cents.js';
import { Retention } from '../../../platform/database/retention.js';
import type { StepKind } from './step-kinds.js';

/** Something that happened in a case, on a day: service, a hearing, a cost, a payment. It is reversed, never edited. */
@Entity('enforcement_steps')
@Retention<Step>({ words: ['detail', 'text', 'enteredBy'] })
export class Step {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) seq!: string;
  @Column('text') town!: string;
  @Column('text') reference!: string;
  @Column('uuid', { nullable: true }) instrumentId!: string | null;
  @Column('uuid', { nullable: true }) partyId!: string | null;
  @Column('text') kind!: StepKind;
  @Column('text') day!: string;
  /** One of its kind's choices: the way of serving, the outcome, the category or the milestone. */
  @Column('text', { nullable: true }) detail!: string | null;
  @Column('text', { nullable: true }) text!: string | null;
  @Column({ ...CENTS, nullable: true }) cents!: number | null;
  @Column('text') enteredBy!: string;
  @Column('timestamptz', { nullable: true }) reversedAt!: Date | null;
}
