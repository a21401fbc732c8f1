import { Column, Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import { Retention } from '../../../platform/database/retention.js';
import type { Spill } from '../../../spills/spill.entity.js';

/** The latest that the town knows of a facility's site record. Its history is in the ledger. */
@Entity('record_standings')
@Retention()
export class RecordStatus {
  @PrimaryColumn('text') reference!: string;
  @Column('text') town!: string;
  @Column('text', { nullable: true }) attestedOn!: string | null;
  /** The party named at the time. One party's word, or a mere claimant's, is not another's. */
  @Column('uuid', { nullable: true }) attestedFor!: string | null;
  @Column('text', { nullable: true }) inspectedOn!: string | null;
  /** At the last inspection. Only a later inspection clears it. */
  @Column('boolean') missing!: boolean;

  /** The first request that is still unanswered, so that next year's does not hide it. */
  @Column('timestamptz', { nullable: true }) waitingSince!: Date | null;
  @Column('boolean') unreachable!: boolean;
  /** When to see whether a request is owed. Null for as soon as possible. */
  @Column('timestamptz', { nullable: true }) reviewAt!: Date | null;
}

export async function recordStatus(manager: EntityManager, spill: Spill): Promise<RecordStatus> {
  const { reference, town, partyId } = spill;
  const stored = await manager.findOneBy(RecordStatus, { reference });
  if (stored) return stored.attestedFor === partyId ? stored : { ...stored, attestedOn: null };
  return {
    reference,
    town,
    attestedOn: null,
    attestedFor: null,
    inspectedOn: null,
    missing: false,
    waitingSince: null,
    unreachable: false,
    reviewAt: null,
  };
}

export async function saveStatus(manager: EntityManager, status: RecordStatus) {
  await manager.upsert(RecordStatus, status, ['reference']);
}
