import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../../platform/database/retention.js';

@Entity('noncompliance_decisions')
@Retention<NoncomplianceDecision>({ words: ['reason', 'decidedBy'], townRows: 'town = $1' })
export class NoncomplianceDecision {
  @PrimaryColumn('uuid') partyId!: string;
  /** The last day of the twelve months. */
  @PrimaryColumn('text') periodEnd!: string;
  @PrimaryColumn('boolean') practice!: boolean;
  @Column('text') town!: string;
  @Column('boolean') listed!: boolean;
  /** Printed in the newspaper, where they are listed. */
  @Column('text') reason!: string;
  @Column('text') decidedBy!: string;
}
