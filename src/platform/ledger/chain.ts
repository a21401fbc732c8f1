import { sha256, unguessable } from '../text/secrets.js';

export interface NewEntry {
  at: Date;
  type: string;
  data: unknown;
  personal?: unknown;
}

export interface ChainHead {
  length: number;
  hash: string;
}

/** A head as it was at some time, kept apart from its chain. */
export interface CaseHead extends ChainHead {
  case: string;
}

export interface LedgerEntry {
  seq: number;
  /** The exact text that was hashed. It is stored as text because `jsonb` reorders keys. */
  text: string;
  hash: string;
  salt: string | null;
  personal: string | null;
}

export const EMPTY_CHAIN: ChainHead = { length: 0, hash: '' };

export function nextEntry(caseId: string, head: ChainHead, event: NewEntry): LedgerEntry {
  const seq = head.length + 1;
  const salt = event.personal ? unguessable() : null;
  const personal = event.personal ? JSON.stringify(event.personal) : null;
  const text = JSON.stringify({
    case: caseId,
    seq,
    at: event.at.toISOString(),
    type: event.type,
    data: event.data,
    personalHash: salt && personal ? sha256(salt + personal) : null,
    previous: head.hash,
  });
  return { seq, text, hash: sha256(text), salt, personal };
}
