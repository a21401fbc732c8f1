import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A test of every contact. It has alerts and a ledger but no spill, so no figure can count it. */
@Entity('drills')
export class Drill {
  @PrimaryColumn('text') reference!: string;
  @Column('text') town!: string;
  @Column('timestamptz') startedAt!: Date;
  @Column('timestamptz') endsAt!: Date;
  /** The schedule's time that it stands for. Unique in a town, so that it runs once. */
  @Column('timestamptz', { nullable: true }) scheduledFor!: Date | null;
  /** Set when it is a test of one contact alone. */
  @Column('text', { nullable: true }) contactId!: string | null;
  @Column('boolean') reported!: boolean;
}
