import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The written confirmation of a notice that was given by phone, by fax or in person. */
@Entity('confirmations')
export class Confirmation {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') town!: string;
  @Column('text') reference!: string;
  @Column('text') text!: string;
  @Column('timestamptz') receivedAt!: Date;
  @Column('timestamptz') enteredAt!: Date;
  @Column('text') enteredBy!: string;
  /** The private link that it came through, if staff did not log it. */
  @Column('uuid', { nullable: true }) linkId!: string | null;
}
