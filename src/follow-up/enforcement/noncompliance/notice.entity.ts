import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Paper } from '../../../platform/documents/paper.js';

/** The list as it was published. */
@Entity('noncompliance_notices')
export class NoncomplianceNotice {
  @PrimaryColumn('text') town!: string;
  @PrimaryColumn('text') periodEnd!: string;
  @PrimaryColumn('boolean') practice!: boolean;
  @Column('text') publishedOn!: string;
  @Column('jsonb') paper!: Paper;
}
