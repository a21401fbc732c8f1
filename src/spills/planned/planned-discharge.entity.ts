import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';

/** Each is named as the exemption in a town's file that allows it. */
export const PLANNED_KINDS = {
  'dye-test': 'Dye test',
  'written-approval': 'Written approval',
  npdes: 'NPDES permit',
};
export type PlannedKind = keyof typeof PLANNED_KINDS;

/** A discharge that DPW was told of, or allowed, beforehand. */
@Entity('planned_discharges')
@Retention<PlannedDischarge>({ words: ['who', 'location', 'details'], townRows: 'town = $1' })
export class PlannedDischarge {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') town!: string;
  @Column('text') kind!: PlannedKind;
  @Column('text') who!: string;
  @Column('text') location!: string;
  @Column('text', { nullable: true }) details!: string | null;
  @Column('text') startsOn!: string;
  @Column('text') endsOn!: string;
  @Column('timestamptz', { nullable: true }) withdrawnAt!: Date | null;
}
