import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';

/** The day from which one of a town's clocks runs, where its file leaves that for staff to say. */
@Entity('entered_dates')
@Retention<EnteredDate>()
export class EnteredDate {
  @PrimaryColumn('text') reference!: string;
  @PrimaryColumn('text') clock!: string;
  @Column('text') town!: string;
  @Column('text') day!: string;
}
