import { Column, Entity } from 'typeorm';
import { CaseStep } from '../../../cases/steps/case-step.js';
import { Retention } from '../../../platform/database/retention.js';
import type { StepKind } from './step-kinds.js';

/** Service, a stage of a hearing, a cost or a payment. */
@Entity('enforcement_steps')
@Retention<Step>({ words: ['detail', 'text', 'enteredBy'] })
export class Step extends CaseStep {
  @Column('uuid', { nullable: true }) instrumentId!: string | null;
  @Column('text') kind!: StepKind;
  /** One of its kind's choices: the way of serving, the outcome, the category or the milestone. */
  @Column('text', { nullable: true }) detail!: string | null;
}
