import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';

/** The facility's own account, which it must keep on site. Each save is a new row; the last stands. */
@Entity('site_records')
@Retention<SiteRecord>({ words: ['discharge', 'cleanup', 'prevention', 'signedBy'] })
export class SiteRecord {
  @PrimaryColumn('text') reference!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('text') town!: string;
  @Column('uuid') linkId!: string;
  @Column('text') discharge!: string;
  @Column('text') cleanup!: string;
  @Column('text') prevention!: string;
  @Column('text') signedBy!: string;
  @Column('timestamptz') completedAt!: Date;
}

/** Each linked report numbers its own versions. */
export const LATEST_RECORD = { completedAt: 'DESC', version: 'DESC' } as const;
