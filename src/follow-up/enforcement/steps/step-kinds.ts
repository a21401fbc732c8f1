import { type InstrumentKind, INSTRUMENTS } from '../../../town/rulebook/enforcement-facts.js';
import { DEMANDS, INTERNAL, ORDERS, PAYABLE, PENALTIES } from '../instruments/instrument.entity.js';

interface StepRule {
  label: string;
  /** The instruments that it can follow. With none, it belongs to the case as a whole. */
  on?: InstrumentKind[];
  /** The kind of step that must come first. */
  after?: string;
  repeats?: boolean;
  /** It is of one recipient. */
  party?: boolean;
  money?: boolean;
  needsText?: boolean;
  /** Whose section governs it, if not the instrument's own. */
  under?: 'hearings' | 'costs';
}

const SERVED = INSTRUMENTS.filter((kind) => !INTERNAL.includes(kind));
const HEARD: InstrumentKind[] = [...DEMANDS, 'show-cause'];
const hearing = { on: HEARD, under: 'hearings' as const };
const costs = { on: ['cost-notice' as const], under: 'costs' as const };

const KINDS = {
  sent: { label: 'Sent', on: SERVED, party: true },
  received: { label: 'Received', on: SERVED, party: true, after: 'sent' },
  answered: {
    label: 'Explanation and plan received',
    on: ['notice-of-violation'],
    party: true,
    after: 'received',
  },
  'milestone-met': { label: 'Milestone met', on: ORDERS, repeats: true },
  complied: { label: 'Complied with', on: DEMANDS },
  terminated: { label: 'Access terminated', on: ['termination'], after: 'received' },

  'hearing-requested': { ...hearing, label: 'Hearing requested', on: DEMANDS, repeats: true },
  'hearing-scheduled': {
    ...hearing,
    label: 'Hearing scheduled',
    on: DEMANDS,
    after: 'hearing-requested',
    repeats: true,
  },
  'statement-received': { label: 'Written statement received', on: ['show-cause', 'termination'] },
  'hearing-started': { ...hearing, label: 'Hearing started', after: 'hearing-requested' },
  'hearing-concluded': { ...hearing, label: 'Hearing concluded', after: 'hearing-started' },
  'hearing-decided': {
    ...hearing,
    label: 'Decision given',
    after: 'hearing-concluded',
    needsText: true,
  },
  appealed: { ...hearing, label: 'Appealed to a court', after: 'hearing-decided' },

  cost: { label: 'Cost incurred', under: 'costs', repeats: true, money: true, needsText: true },
  'work-finished': { label: "The town's own work finished", under: 'costs' },
  protested: { ...costs, label: 'Costs protested', after: 'sent', repeats: true },
  'protest-decided': {
    ...costs,
    label: 'Protest decided',
    after: 'protested',
    money: true,
    needsText: true,
  },
  'protest-appealed': { ...costs, label: 'Protest taken to court', after: 'protest-decided' },
  'court-decided': {
    ...costs,
    label: "Court's final decision",
    after: 'protest-appealed',
    money: true,
  },
  paid: {
    label: 'Payment received',
    on: PAYABLE,
    repeats: true,
    money: true,
  },

  'court-hearing-requested': { label: 'Court hearing requested', on: ['ticket'] },
  'court-hearing-scheduled': {
    label: 'Court hearing scheduled',
    on: ['ticket'],
    after: 'court-hearing-requested',
    repeats: true,
  },
  'complaint-sought': { label: 'Criminal complaint applied for', on: ['ticket'] },
  'ticket-decided': { label: "Court's finding", on: ['ticket'], money: true },
  kept: { label: 'Stands as issued', on: PENALTIES, repeats: true, needsText: true },

  endangered: { label: 'Found to have endangered people or the environment', needsText: true },
  misreported: { label: 'Found to have reported inaccurately', needsText: true },
  'harms-program': { label: 'Found to harm the stormwater program', needsText: true },
} satisfies Record<string, StepRule>;

export type StepKind = keyof typeof KINDS;
export const STEPS: Record<StepKind, StepRule> = KINDS;
export const STEP_KINDS = Object.keys(KINDS) as StepKind[];
export const HEARING_OUTCOMES = ['sustained', 'modified', 'withdrawn'];
export const COURT_FINDINGS = ['responsible', 'not-responsible', 'dismissed'];
/** The day of a scheduled hearing is the one kind that lies ahead. */
export const SCHEDULED: StepKind[] = ['hearing-scheduled', 'court-hearing-scheduled'];
