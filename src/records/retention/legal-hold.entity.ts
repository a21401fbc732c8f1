import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';

/** While one is in force, nothing is erased from its spill or from those linked with it. */
@Entity('legal_holds')
@Retention<LegalHold>({ words: ['reason', 'placedBy', 'releasedBy'] })
export class LegalHold {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') town!: string;
  @Column('text') reference!: string;
  @Column('text') reason!: string;
  @Column('timestamptz') placedAt!: Date;
  @Column('text') placedBy!: string;
  @Column('timestamptz', { nullable: true }) releasedAt!: Date | null;
  @Column('text', { nullable: true }) releasedBy!: string | null;
}
