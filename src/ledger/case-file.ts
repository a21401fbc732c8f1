import type { EntityManager } from 'typeorm';
import { type ChainHead, type LedgerEvent, type Link, nextLink } from './chain.js';

const APPEND = `
  WITH link AS (
    SELECT * FROM json_to_recordset($5)
      AS link (seq integer, text text, hash text, salt text, personal text)
  ), head AS (
    INSERT INTO ledger_heads (case_id, town, length, hash) VALUES ($1, $2, $3, $4)
    ON CONFLICT (case_id) DO UPDATE SET length = $3, hash = $4
  ), personal AS (
    INSERT INTO ledger_personal (case_id, seq, salt, text)
    SELECT $1, seq, salt, personal FROM link WHERE personal IS NOT NULL
  )
  INSERT INTO ledger_entries (case_id, seq, text, hash) SELECT $1, seq, text, hash FROM link`;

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

  async write(): Promise<void> {
    if (this.links.length === 0) return;
    const { length, hash } = this.head;
    const links = JSON.stringify(this.links);
    await this.manager.query(APPEND, [this.id, this.town, length, hash, links]);
  }

  committed(): void {
    for (const follower of this.followers) follower();
  }
}
