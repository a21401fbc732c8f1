import { type Attached, ChainCheck, Fault } from '../../../platform/ledger/chain-check.js';
import type { CaseHead, LedgerEntry } from '../../../platform/ledger/chain.js';
import { type ParsedEntry, parseEntry } from '../../../platform/ledger/history.js';

/** One chain as a packet gives it. A damaged one is still given, with its fault, as evidence of that. */
export interface ChainCopy {
  head: CaseHead;
  links: LedgerEntry[];
  /** Only as far as the chain is sound. */
  entries: ParsedEntry[];
  attachments: Attached[];
  fault?: Fault;
}

/** Redaction is done here and nowhere else: nothing that is made from a copy can see past it. */
export function copyChain(caseId: string, stored: LedgerEntry[], redacted: boolean): ChainCopy {
  const check = new ChainCheck(caseId);
  let fault;
  try {
    for (const link of stored) check.add(link);
    check.requirePersonalParts();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    fault = error;
  }
  const links = redacted ? stored.map((link) => ({ ...link, salt: null, personal: null })) : stored;
  const { seq: length = 0, hash = '' } = links.at(-1) ?? {};
  return {
    head: { case: caseId, length, hash },
    links,
    entries: links.slice(0, check.head.length).map(parseEntry),
    attachments: [...check.attachments.values()],
    fault,
  };
}
