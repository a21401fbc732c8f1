import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Notice } from './notice.js';

export type AcknowledgedVia = 'link' | 'system' | 'call';

/** One department's need to know of one spill. */
@Entity('alerts')
export class Alert {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') town!: string;
  @Column('text') caseId!: string;
  @Column('text') agency!: string;
  /** The secret in this department's acknowledgement link. */
  @Column('text') token!: string;
  @Column('boolean') urgent!: boolean;
  @Column('boolean') practice!: boolean;
  @Column('jsonb') notice!: Notice;
  @Column('timestamptz') raisedAt!: Date;

  /** The ladder's step that was last told, from 0. It is -1 while no step had anyone on it. */
  @Column('integer') step!: number;
  /** The timer. It is a row, so that it survives a restart and any instance can run it. */
  @Column('timestamptz', { nullable: true }) nextStepAt!: Date | null;
  @Column('timestamptz', { nullable: true }) ranOutAt!: Date | null;

  @Column('timestamptz', { nullable: true }) acknowledgedAt!: Date | null;
  @Column('text', { nullable: true }) acknowledgedBy!: string | null;
  @Column('text', { nullable: true }) acknowledgedVia!: AcknowledgedVia | null;
}

export const acknowledgePath = (token: string) => `/ack/${token}`;
