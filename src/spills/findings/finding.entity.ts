import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';
import { Strikable } from '../../platform/database/strikable.js';
import type { Town } from '../../town/rulebook/town.js';

export const FINDINGS = {
  'illicit-discharge': 'Illicit discharge',
  'illicit-connection': 'Illicit connection',
  obstruction: 'Obstruction',
  exempt: 'Exempt',
  unfounded: 'Unfounded',
  referred: 'Referred',
};
export type FindingKind = keyof typeof FINDINGS;

/** Both put something other than stormwater in the drains, and so have to be removed. */
export const TO_BE_REMOVED: FindingKind[] = ['illicit-discharge', 'illicit-connection'];

/** What a named person concluded. Earlier findings on the spill are in its ledger. */
@Entity('findings')
@Retention<Finding>({ words: ['reason', 'referredTo', 'foundBy'] })
export class Finding extends Strikable {
  @PrimaryColumn('text') reference!: string;
  @Column('text') town!: string;
  @Column('text') kind!: FindingKind;
  @Column('text') reason!: string;
  /** As the town's file gave it on the day. */
  @Column('jsonb', { nullable: true }) exemption!: Town['exemptions'][string] | null;
  @Column('text', { nullable: true }) referredTo!: string | null;
  @Column('boolean') sewerOverflow!: boolean;
  @Column('timestamptz') foundAt!: Date;
  @Column('text') foundBy!: string;

  @Column('timestamptz', { nullable: true }) removedAt!: Date | null;
  /** When it was given a schedule for removal, which meets the 60 days but removes nothing. */
  @Column('timestamptz', { nullable: true }) scheduledAt!: Date | null;
  @Column('double precision', { nullable: true }) gallonsPerDay!: number | null;
  @Column('integer') version!: number;
}

export const needsRemoval = ({ kind, sewerOverflow }: Finding) =>
  TO_BE_REMOVED.includes(kind) || sewerOverflow;
