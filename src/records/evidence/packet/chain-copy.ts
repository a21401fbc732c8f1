import { joinParts } from '../../../platform/ledger/parts.js';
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

export function copyChain(caseId: string, links: LedgerEntry[]): ChainCopy {
  const check = new ChainCheck(caseId);
  let fault;
  try {
    for (const link of links) check.add(link);
    check.requirePersonalParts();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    fault = error;
  }
  const { seq: length = 0, hash = '' } = links.at(-1) ?? {};
  return {
    head: { case: caseId, length, hash },
    links,
    entries: joinParts(links.slice(0, check.head.length).map(parseEntry)),
    attachments: [...check.attachments.values()],
    fault,
  };
}

/** Those of the entries numbered `only`, or else all. */
export function withoutPersonalParts(chain: ChainCopy, only?: Set<number>): ChainCopy {
  const isKept = ({ seq }: { seq: number }) => only?.has(seq) === false;
  return {
    ...chain,
    links: chain.links.map((link) =>
      isKept(link) ? link : { ...link, salt: null, personal: null },
    ),
    entries: chain.entries.map((entry) => (isKept(entry) ? entry : { ...entry, personal: null })),
  };
}
