import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('noncompliance_decisions')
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
