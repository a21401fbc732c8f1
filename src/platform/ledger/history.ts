import type { EntityManager } from 'typeorm';
import type { LedgerEntry } from './chain.js';

/** One entry, read back. `personal` is null where there was none, or it has been erased. */
export interface ParsedEntry {
  seq: number;
  at: Date;
  type: string;
  data: Record<string, unknown>;
  personal: Record<string, unknown> | null;
}

export function loadEntries(
  manager: EntityManager,
  caseId: string,
  { after = 0, most }: { after?: number; most?: number } = {},
): Promise<LedgerEntry[]> {
  return manager.query<LedgerEntry[]>(
    `SELECT seq, entry.text, hash, salt, personal.text AS personal
     FROM ledger_entries entry LEFT JOIN ledger_personal personal USING (case_id, seq)
     WHERE case_id = $1 AND seq > $2 ORDER BY seq LIMIT $3`,
    [caseId, after, most ?? null],
  );
}

export function parseEntry({ text, personal }: LedgerEntry): ParsedEntry {
  const { seq, at, type, data } = JSON.parse(text) as ParsedEntry;
  return { seq, at: new Date(at), type, data, personal: JSON.parse(personal ?? 'null') as null };
}

export async function loadHistory(manager: EntityManager, caseId: string): Promise<ParsedEntry[]> {
  return (await loadEntries(manager, caseId)).map(parseEntry);
}
