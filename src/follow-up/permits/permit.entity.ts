import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';
import type { Figures } from './standards/figures.dto.js';

/** An application and the permit that it becomes. Its reference is also the id of its chain. */
@Entity('permits')
@Retention<Permit>({ words: ['project', 'address', 'emergencyContact', 'shutOffs'] })
export class Permit {
  @PrimaryColumn('text') reference!: string;
  @Column('text') town!: string;
  @Column('boolean') practice!: boolean;
  /** The permittee, until a transfer. */
  @Column('uuid') applicantId!: string;
  @Column('text') project!: string;
  @Column('text') address!: string;
  @Column('double precision', { nullable: true }) latitude!: number | null;
  @Column('double precision', { nullable: true }) longitude!: number | null;
  @Column('text', { nullable: true }) emergencyContact!: string | null;
  /** How to isolate the site's drains in a spill. */
  @Column('text', { nullable: true }) shutOffs!: string | null;
  @Column('jsonb', { nullable: true }) figures!: Figures | null;
  @Column('timestamptz') openedAt!: Date;
  @Column('integer') version!: number;
}
