import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';

/** A link that a whole department was sent, as stored by format version 1. None is made now. */
@Entity('shared_links')
@Retention()
export class SharedLink {
  @PrimaryColumn('text') token!: string;
  @Column('text') caseId!: string;
  @Column('uuid') alertId!: string;
  @Column('integer') revision!: number;
}
