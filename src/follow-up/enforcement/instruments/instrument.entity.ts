import { Column, Entity, PrimaryColumn } from 'typeorm';
import { CENTS } from '../../../platform/database/cents.js';
import { Retention } from '../../../platform/database/retention.js';
import type { Block, Paper } from '../../../platform/documents/paper.js';
import type { InstrumentKind } from '../../../town/rulebook/enforcement-facts.js';

export interface Milestone {
  task: string;
  due: string;
  /** A report counts as significant noncompliance sooner than a piece of work does. */
  isReport: boolean;
}

/** What the drafter sets. Each kind of instrument uses only some. */
export interface Terms {
  text: string;
  deadline?: string;
  milestones?: Milestone[];
  hearingOn?: string;
  hearingPlace?: string;
  proposedAction?: string;
  from?: string;
  to?: string;
  priorOffenses?: number;
  /** Where a ticket stood in the party's count, set as it is issued. */
  offenses?: { prior: number; elsewhere?: number };
  /** The order that was not complied with. */
  orderId?: string;
  /** The paper that is heard, or the lien that is released. */
  aboutId?: string;
  outcome?: string;
  present?: number;
  votes?: number;
  amount?: number;
  reason?: string;
  /** Which of a spill's own costs a notice of costs billed, set as it is issued. */
  billed?: { spills: string[]; costs: string[] };
}

/** What one kind of instrument states beyond its words. */
export interface Particulars {
  blocks: Block[];
  cents?: number;
  billed?: Terms['billed'];
}

/** A notice, order, ticket or certificate. Once issued it is withdrawn, never changed. */
@Entity('instruments')
@Retention<Instrument>({ words: ['terms', 'paper'] })
export class Instrument {
  @PrimaryColumn('uuid') id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) seq!: string;
  @Column('text') town!: string;
  @Column('text') reference!: string;
  @Column('text') kind!: InstrumentKind;
  @Column('jsonb') terms!: Terms;
  @Column('integer') version!: number;

  /** These are set when it is issued. */
  @Column('uuid', { array: true }) recipientIds!: string[];
  @Column({ ...CENTS, nullable: true }) cents!: number | null;
  @Column('jsonb', { nullable: true }) paper!: Paper | null;
  @Column('text', { nullable: true }) issuedOn!: string | null;
  @Column('text', { nullable: true }) withdrawnOn!: string | null;
}

export type Issued = Instrument & { issuedOn: string };

export const ORDERS: InstrumentKind[] = [
  'administrative-order',
  'consent-order',
  'abatement-order',
];
/** What a person can be aggrieved by, or fail to comply with. */
export const DEMANDS: InstrumentKind[] = [
  'notice-of-violation',
  ...ORDERS,
  'emergency-suspension',
  'termination',
];
export const PENALTIES: InstrumentKind[] = ['ticket', 'civil-penalty', 'criminal-fine'];
/** Money can be owed under these. */
export const PAYABLE: InstrumentKind[] = ['cost-notice', ...PENALTIES];

/** These go to the solicitor, the court or the assessor, and are not served on the parties. */
export const INTERNAL: InstrumentKind[] = ['referral', 'criminal-fine', 'lien', 'lien-release'];

export const instrumentPage = ({ reference, id }: Pick<Instrument, 'reference' | 'id'>) =>
  `/staff/enforcement/${reference}/${id}`;

export const isDraft = ({ issuedOn, withdrawnOn }: Instrument) => !issuedOn && !withdrawnOn;
