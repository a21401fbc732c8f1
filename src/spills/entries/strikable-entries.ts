import { type EntityManager, type EntityTarget, In } from 'typeorm';
import { loadStrikes, type Strike } from '../../cases/strikes/strikes.js';
import { Attachment } from '../../platform/attachments/attachment.entity.js';
import { CASEWORKERS, RESPONDERS, type StaffRole } from '../../platform/auth/staff.js';
import type { Strikable } from '../../platform/database/strikable.js';
import type { ParsedEntry } from '../../platform/ledger/history.js';
import { spellCents } from '../../platform/text/money.js';
import type { Town } from '../../town/rulebook/town.js';
import { Finding, FINDINGS } from '../findings/finding.entity.js';
import { AgencyCall } from '../other-agencies/agency-call.entity.js';
import { Confirmation } from '../party/confirmation.entity.js';
import { CaseEntry, type EntryKind } from './case-entry.entity.js';

/** Anything on a spill that can be struck out, as each kind has it in common. */
export interface StrikableEntry extends Strikable {
  /** A spill has one finding, whose id is "finding". */
  id: string;
  kind: EntryKind | 'file' | 'agency-call' | 'confirmation' | 'finding';
  /** The spill or linked report that it is on. */
  reference: string;
  at: Date;
  cents: number | null;
  text: string;
  mark: (struckAt: Date | null) => Promise<unknown>;
  isRecordedBy: (entry: ParsedEntry) => boolean;
}

const NAMES: Record<StrikableEntry['kind'], string> = {
  note: 'Note',
  visit: 'Site visit',
  sample: 'Sample',
  cleanup: 'Cleanup',
  cost: 'Cost',
  file: 'File',
  'agency-call': 'Call to another agency',
  confirmation: 'Written confirmation',
  finding: 'Finding',
};

export type EntryName = Pick<StrikableEntry, 'kind'> & { cents?: number | null };

export function nameEntry({ kind, cents }: EntryName) {
  return cents ? `${cents < 0 ? 'Credit' : 'Cost'} of ${spellCents(Math.abs(cents))}` : NAMES[kind];
}

export const entryPath = (reference: string, id: string) =>
  `/api/v1/spills/${reference}/entries/${id}`;

/** Whoever may add that kind of entry. */
export function whoMayStrike(kind: StrikableEntry['kind']): readonly StaffRole[] {
  return kind === 'confirmation' || kind === 'finding' ? CASEWORKERS : RESPONDERS;
}

/** Struck out or not, oldest first. */
export async function loadStrikable(
  manager: EntityManager,
  town: Town,
  references: string[],
): Promise<StrikableEntry[]> {
  const onCase = { where: { caseId: In(references) }, withDeleted: true };
  const onSpill = { where: { reference: In(references) }, withDeleted: true };
  const common = (table: EntityTarget<Strikable>, key: string, { struckAt }: Strikable) => ({
    id: key,
    cents: null,
    struckAt,
    mark: (struckAt: Date | null) => manager.update(table, key, { struckAt }),
    isRecordedBy: ({ data }: ParsedEntry) =>
      [data.entry, data.attachment, data.confirmation].includes(key),
  });
  const entries: StrikableEntry[] = [];
  for (const row of await manager.find(CaseEntry, onCase)) {
    const { id, kind, caseId: reference, at, cents, text } = row;
    entries.push({ ...common(CaseEntry, id, row), kind, reference, at, cents, text });
  }
  for (const row of await manager.find(Attachment, onCase)) {
    const { id, caseId: reference, addedAt: at, name: text } = row;
    entries.push({ ...common(Attachment, id, row), kind: 'file', reference, at, text });
  }
  for (const row of await manager.find(AgencyCall, onSpill)) {
    const { id, reference, calledAt: at, calledBy, agency } = row;
    const called = town.otherAgencies[agency]?.name ?? agency;
    entries.push({
      ...common(AgencyCall, id, row),
      ...{ kind: 'agency-call', reference, at, text: `${calledBy} called ${called}` },
      // Entries from before calls could be struck out do not hold the call's id.
      isRecordedBy: ({ data }) =>
        data.call ? data.call === id : data.called === called && data.calledAt === at.toISOString(),
    });
  }
  for (const row of await manager.find(Confirmation, onSpill)) {
    const { id, reference, receivedAt: at, text } = row;
    entries.push({
      ...common(Confirmation, id, row),
      kind: 'confirmation',
      reference,
      at,
      text,
    });
  }
  for (const row of await manager.find(Finding, onSpill)) {
    const { reference, foundAt: at, kind, reason } = row;
    entries.push({
      ...common(Finding, reference, row),
      ...{ id: 'finding', kind: 'finding', reference, at, text: `${FINDINGS[kind]}: ${reason}` },
      isRecordedBy: ({ type }) => type === 'finding.recorded',
    });
  }
  return entries.sort((a, b) => a.at.getTime() - b.at.getTime());
}

/** Those that are struck out, each with who struck it and why. */
export async function loadStruck(manager: EntityManager, town: Town, references: string[]) {
  const struck = (await loadStrikable(manager, town, references)).filter((it) => it.struckAt);
  const strikes = new Map<string, Map<string, Strike>>();
  for (const reference of new Set(struck.map((it) => it.reference))) {
    strikes.set(reference, await loadStrikes(manager, [reference]));
  }
  return struck.map((it) => ({ ...it, strike: strikes.get(it.reference)?.get(it.id) }));
}
