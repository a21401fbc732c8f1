import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';
import { Strikable } from '../../platform/database/strikable.js';

/** The written confirmation of a notice that was given by phone, by fax or in person. */
@Entity('confirmations')
@Retention<Confirmation>({ words: ['text', 'enteredBy'] })
export class Confirmation extends Strikable {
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
