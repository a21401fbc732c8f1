import { Column, Entity, PrimaryColumn } from 'typeorm';
import { Retention } from '../../platform/database/retention.js';
import type { AcknowledgedVia } from '../alert.entity.js';

export const RESPONSES = ['responding', 'on-scene', 'not-needed'] as const;
export type Response = (typeof RESPONSES)[number];

export const RESPONSE_NAMES: Record<Response, string> = {
  responding: 'Responding',
  'on-scene': 'On scene',
  'not-needed': 'Not needed',
};

/** What one person said back for their department. */
@Entity('acknowledgements')
@Retention<Acknowledgement>({ words: ['givenBy', 'note'] })
export class Acknowledgement {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) seq!: string;
  @Column('text') town!: string;
  @Column('text') caseId!: string;
  @Column('uuid') alertId!: string;
  /** The revision that its giver had been told. */
  @Column('integer') revision!: number;
  @Column('timestamptz') givenAt!: Date;
  @Column('text', { nullable: true }) givenBy!: string | null;
  @Column('text') via!: AcknowledgedVia;
  @Column('text', { nullable: true }) response!: Response | null;
  @Column('text', { nullable: true }) note!: string | null;
}

/** A department's response lapses with grave news, since it was given about something milder. */
export function currentResponse(all: Acknowledgement[], alertId: string, urgentRevision: number) {
  return all.findLast(
    (it) => it.alertId === alertId && it.response && it.revision >= urgentRevision,
  )?.response;
}
