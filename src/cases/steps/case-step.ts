import { Column, type EntityManager, PrimaryColumn } from 'typeorm';
import { CENTS } from '../../platform/database/cents.js';
import { ConflictError } from '../../platform/errors/domain-error.js';
import { loadStrikes } from '../strikes/strikes.js';

/** Something that happened in an enforcement case or to a permit, on a day. It is struck out, never edited. */
export abstract class CaseStep {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) seq!: string;
  @Column('text') town!: string;
  @Column('text') reference!: string;
  @Column('text') day!: string;
  /** The recipient of a paper, or the new owner in a transfer. */
  @Column('uuid', { nullable: true }) partyId!: string | null;
  @Column('text', { nullable: true }) text!: string | null;
  @Column({ ...CENTS, nullable: true }) cents!: number | null;
  @Column('text') enteredBy!: string;
  @Column('timestamptz', { nullable: true }) reversedAt!: Date | null;
}

/** Who struck out each of those that are, by the step's id. */
export function loadStepStrikes(manager: EntityManager, steps: CaseStep[]) {
  return loadStrikes(
    manager,
    steps.flatMap((it) => (it.reversedAt ? it.reference : [])),
  );
}

export const followedBy = ({ label }: { label: string }) =>
  new ConflictError(`"${label}" follows it. Strike that out first.`);
