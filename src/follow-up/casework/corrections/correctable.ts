import { spellCoordinates } from '../../../alerts/content/alert-content.js';
import { casePage } from '../../../cases/case.entity.js';
import { CLASSIFICATIONS } from '../../../materials/classification.js';
import { spellMomentOrDay } from '../../../platform/calendar/spell.js';
import { capitalized } from '../../../platform/text/plain-text.js';
import { sha256 } from '../../../platform/text/secrets.js';
import type { Spill } from '../../../spills/spill.entity.js';
import { FACILITY_KINDS, REPORT_CHANNELS, ROLES } from '../../../town/rulebook/facts.js';

export interface Correctable {
  label: string;
  /** A list is the values that it may take. */
  type: 'text' | 'long-text' | 'yes-or-no' | 'moment' | 'point' | readonly string[];
  /** Whose fact it is, where it is not the spill's. */
  of?: 'report' | 'confirmation';
  /** The column, where its name is not the fact's. */
  column?: string;
  required?: boolean;
}

/** Every fact that staff can correct. */
export const CORRECTABLE = {
  classification: { label: 'Class', type: CLASSIFICATIONS, required: true },
  location: { label: 'Where', type: 'text', required: true },
  point: { label: 'Coordinates', type: 'point' },
  material: { label: 'What', type: 'text' },
  amount: { label: 'How much', type: 'text' },
  injuries: { label: 'Anyone hurt', type: 'yes-or-no' },
  stillFlowing: { label: 'Still flowing', type: 'yes-or-no' },
  reachedDrain: { label: 'Reached a drain or water', type: 'yes-or-no' },
  occurredAt: { label: 'Happened', type: 'moment' },
  knownAt: { label: 'The reporter first knew', type: 'moment' },
  partyKnewAt: { label: 'The named party first knew', type: 'moment' },
  facilityName: { label: 'Site, as reported', type: 'text' },
  facilityKind: { label: 'Kind of site', type: FACILITY_KINDS },
  description: { label: 'Description', type: 'long-text' },
  receivedAt: { label: 'Received', type: 'moment', of: 'report', required: true },
  channel: { label: 'Came by', type: REPORT_CHANNELS, of: 'report', required: true },
  role: { label: 'Reporter is', type: ROLES, of: 'report', required: true },
  reporterName: { label: 'Name', type: 'text', of: 'report' },
  reporterPhone: { label: 'Phone', type: 'text', of: 'report' },
  reporterEmail: { label: 'E-mail', type: 'text', of: 'report' },
  confirmedAt: {
    label: 'Confirmation arrived',
    type: 'moment',
    of: 'confirmation',
    column: 'receivedAt',
    required: true,
  },
} satisfies Record<string, Correctable>;

export type CorrectableName = keyof typeof CORRECTABLE;

export function currentValue(
  fact: CorrectableName,
  record: object,
): string | boolean | Date | null {
  if (fact === 'point') return spellCoordinates(record as Parameters<typeof spellCoordinates>[0]);
  const { column = fact }: Correctable = CORRECTABLE[fact];
  return Reflect.get(record, column) as string | boolean | Date | null;
}

/** Stands for a fact's value in a form, to notice if someone else changes it meanwhile. */
export function stampValue(value: unknown): string {
  return sha256(JSON.stringify(value ?? null)).slice(0, 16);
}

export function spellFact(fact: CorrectableName, record: object, timeZone: string): string {
  const value = currentValue(fact, record);
  if (value === null) return 'Not known';
  if (fact === 'point') {
    const { source, label } = (record as Partial<Spill>).placement ?? {};
    if (source === 'words') return `${String(value)} (worked out from the words)`;
    if (label) return `${String(value)} (${label})`;
  }
  if (value instanceof Date) return spellMomentOrDay(value, timeZone);
  if (typeof value === 'boolean') {
    const isRead = (Reflect.get(record, 'readFromWords') as string[] | null | undefined)?.includes(
      fact,
    );
    return `${value ? 'Yes' : 'No'}${isRead ? ' (read from the words)' : ''}`;
  }
  return typeof CORRECTABLE[fact].type === 'string' ? value : capitalized(value.replace('_', ' '));
}

/** The page of the spill that shows a fact. */
export function factPage(reference: string, fact: CorrectableName): string {
  const { of }: Correctable = CORRECTABLE[fact];
  const part = of ? { report: 'reports', confirmation: 'party' }[of] : 'facts';
  return `${casePage(reference, 'spill')}/${fact === 'point' ? 'place' : part}`;
}
