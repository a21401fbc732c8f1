import { randomUUID } from 'node:crypto';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { CaseFile } from '../ledger/case-file.js';
import { unguessable } from '../text/secrets.js';
import type { Notice } from './notice.js';

export type AcknowledgedVia = 'link' | 'system' | 'call' | 'text' | 'board' | 'radio';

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
  @Column('boolean') drill!: boolean;
  @Column('jsonb') notice!: Notice;
  @Column('timestamptz') raisedAt!: Date;

  /** The ladder's step that was last told, from 0. It is -1 while no step had anyone on it. */
  @Column('integer') step!: number;
  /** The timer. It is a row, so that it survives a restart and any instance can run it. */
  @Column('timestamptz', { nullable: true }) nextStepAt!: Date | null;
  @Column('timestamptz', { nullable: true }) ranOutAt!: Date | null;
  /** When a newer alert to the same department took its place. */
  @Column('timestamptz', { nullable: true }) endedAt!: Date | null;

  @Column('timestamptz', { nullable: true }) acknowledgedAt!: Date | null;
  @Column('text', { nullable: true }) acknowledgedBy!: string | null;
  @Column('text', { nullable: true }) acknowledgedVia!: AcknowledgedVia | null;
}

export function newAlert(
  file: CaseFile,
  { agency, urgent, notice, practice }: Pick<Alert, 'agency' | 'urgent' | 'notice' | 'practice'>,
): Alert {
  return {
    agency,
    urgent,
    notice,
    practice,
    id: randomUUID(),
    town: file.town,
    caseId: file.id,
    token: unguessable(),
    drill: false,
    raisedAt: file.now,
    step: -1,
    nextStepAt: file.now,
    ranOutAt: null,
    endedAt: null,
    acknowledgedAt: null,
    acknowledgedBy: null,
    acknowledgedVia: null,
  };
}

/** The short code that a contact texts back: the number at the end of the reference. */
export const codeOf = (reference: string) => reference.slice(reference.lastIndexOf('-') + 1);

export const acknowledgePath = (token: string) => `/ack/${token}`;
