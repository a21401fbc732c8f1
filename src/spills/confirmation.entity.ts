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
}
