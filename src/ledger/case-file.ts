import type { EntityManager } from 'typeorm';
import { type ChainHead, type LedgerEvent, type Link, nextLink } from './chain.js';

/**
 * One case, locked for one transaction. Whatever changes a case holds its file, so the change and
 * its evidence commit together, and two writers always take their locks in the same order.
 */
export class CaseFile {
  private readonly links: Link[] = [];
  private readonly followers = new Set<() => void>();

  constructor(
    readonly id: string,
    readonly town: string,
    readonly manager: EntityManager,
    readonly now: Date,
    private head: ChainHead,
  ) {}

  record(type: string, data: LedgerEvent['data'] = {}, personal?: LedgerEvent['personal']): void {
    const link = nextLink(this.id, this.head, { at: this.now, type, data, personal });
    this.links.push(link);
    this.head = { length: link.seq, hash: link.hash };
  }

  /** What this transaction has added so far. */
  get recorded(): readonly Link[] {
    return this.links;
  }

  afterCommit(follower: () => void): void {
    this.followers.add(follower);
  }

  committed(): void {
    for (const follower of this.followers) follower();
  }
}
