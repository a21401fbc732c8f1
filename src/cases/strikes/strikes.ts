import type { EntityManager } from 'typeorm';
import type { Strikable } from '../../platform/database/strikable.js';
import { ConflictError, DomainError } from '../../platform/errors/domain-error.js';
import { loadHistory, type ParsedEntry } from '../../platform/ledger/history.js';
import {
  type ByWithReason,
  defineEvent,
  defineEvents,
  type EntryFields,
  findEvent,
  type Lookups,
  type Nothing,
  quoting,
} from '../../platform/ledger/ledger-event.js';
import { translate } from '../../platform/text/language.js';

/** Who struck an entry out, and why. Only the ledger holds these, so they may have been erased. */
export interface Strike {
  id: string;
  /** The entry's place in the ledger, where it is known. */
  seq?: number;
  at: Date;
  by?: string;
  reason?: string;
}

export type StrikeChange = 'struck' | 'restored';

/** The events of striking one kind of entry out, and of putting it back. `name` says which entry. */
export function defineStrikeEvents<Public extends { id: string }, Personal = Nothing>(
  types: Record<StrikeChange, string>,
  name: (fields: EntryFields<Public, Personal & ByWithReason>, lookups: Lookups) => string,
) {
  return defineEvents(['struck', 'restored'], (change) =>
    defineEvent<Public, Personal & ByWithReason>(
      types[change],
      (it, lookups) =>
        `${it.who} ${change === 'struck' ? 'struck out' : 'put back'} ${name(it, lookups)}${quoting(it.reason)}`,
      change === 'struck' ? { reverses: 'id' } : { restores: 'id' },
    ),
  );
}

/** The row's `struckAt` once the change is made. It refuses one that has been made already. */
export function struckAtAfter(
  change: StrikeChange,
  { struckAt }: Strikable,
  now: Date,
): Date | null {
  if (Boolean(struckAt) === (change === 'struck'))
    throw new ConflictError(struckAt ? 'It is already struck out.' : 'It is not struck out.');
  return struckAt ? null : now;
}

/** Those of a case's strikes that have not been taken back, oldest first. */
export function findStrikes(entries: ParsedEntry[]): Strike[] {
  const strikes: Strike[] = [];
  for (const { type, at, data, personal } of entries) {
    const { reverses, restores } = findEvent(type) ?? {};
    if (reverses) {
      const { seq, by, reason } = { ...data, ...personal } as Partial<Strike>;
      strikes.push({ id: String(data[reverses]), seq, at, by, reason });
    }
    const undone = restores ? strikes.findLastIndex(({ id }) => id === data[restores]) : -1;
    if (undone >= 0) strikes.splice(undone, 1);
  }
  return strikes;
}

/** By the id of what was struck out. */
export async function loadStrikes(manager: EntityManager, caseIds: string[]) {
  const strikes = new Map<string, Strike>();
  for (const caseId of new Set(caseIds)) {
    for (const strike of findStrikes(await loadHistory(manager, caseId)))
      strikes.set(strike.id, strike);
  }
  return strikes;
}

/** An entry goes back only if it could be entered now. Its form has no fields to blame. */
export async function checkRestoring(check: () => unknown): Promise<void> {
  try {
    await check();
  } catch (error) {
    if (!(error instanceof DomainError)) throw error;
    const faults = error.errors.map(
      ({ field, message }) => `Its ${field}: ${translate(message, 'en')}`,
    );
    throw new ConflictError(`It cannot be put back. ${faults.join(' ') || error.message}`);
  }
}
