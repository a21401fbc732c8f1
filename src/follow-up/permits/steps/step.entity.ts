import { Column, Entity } from 'typeorm';
import { CaseStep } from '../../../cases/steps/case-step.js';
import { Retention } from '../../../platform/database/retention.js';
import type { Paper } from '../../../platform/documents/paper.js';
import type { PermitStepName } from '../../../town/rulebook/permit-facts.js';

@Entity('permit_steps')
@Retention<PermitStep>({ words: ['text', 'conditions', 'paper', 'enteredBy'] })
export class PermitStep extends CaseStep {
  @Column('text') kind!: PermitStepName;
  /** The day ahead that it sets: a meeting, a transfer, an extension or an expiry. */
  @Column('text', { nullable: true }) until!: string | null;
  /** Which of the application's contents. */
  @Column('text', { nullable: true }) content!: string | null;
  @Column('text', { nullable: true }) conditions!: string | null;
  /** The permit or the certificate, as issued. */
  @Column('jsonb', { nullable: true }) paper!: Paper | null;
}

export type NewStep = Omit<PermitStep, 'seq' | 'paper'>;

export const TERMS: PermitStepName[] = ['permit.issued', 'permit.renewed'];
export const CONTENTS: PermitStepName[] = ['content.received', 'content.waived'];
/** What has been built must still be finished off and kept up, whatever becomes of its permit. */
export const OUTLIVE_A_PERMIT: PermitStepName[] = [
  'construction.completed',
  'inspection.erosion',
  'inspection.bury',
  'inspection.failed',
  'inspection.corrected',
  'inspection.final',
  'as-builts.received',
  'completion.certified',
  'permit.recorded',
  'maintenance.certified',
  'correction.ordered',
  'correction.made',
];
