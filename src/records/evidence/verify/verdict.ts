import type { ChainCheck } from '../../../platform/ledger/chain-check.js';

/** Counts what was found sound, and says what that does and does not show. */
export class Verdict {
  private chains = 0;
  private entries = 0;
  private attachments = 0;

  count(check: ChainCheck, withAttachments = true): void {
    this.chains += 1;
    this.entries += check.head.length;
    if (withAttachments) this.attachments += check.attachments.size;
  }

  on(what: string, digestedHeads: number): string {
    const { chains, entries, attachments } = this;
    return [
      `${what} is intact. Chains: ${chains}. Entries: ${entries}. Attachments: ${attachments}.`,
      digestedHeads > 0
        ? `It agrees with the digest, which vouches for each chain up to its head. Heads compared: ${digestedHeads}.`
        : 'To rule out a chain that was rebuilt whole, check against a saved digest with --digest FILE.',
    ].join('\n');
  }
}
