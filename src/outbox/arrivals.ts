import { Injectable } from '@nestjs/common';
import { setTimeout } from 'node:timers/promises';
import { Ledger } from '../ledger/ledger.js';
import type { Outcome } from './outcome.js';
import { Outcomes } from './outcomes.js';
import type { DeliveryRef } from './parcel.js';

type Success = Extract<Outcome, { status: 'sent' | 'delivered' }>;
type Arrival = DeliveryRef & Success;

const GATHER_MS = 10;
const ARRIVE = `
  WITH arrived AS (
    UPDATE deliveries SET status = ($2::text[])[array_position($1::uuid[], id)],
      problem = NULL, due_at = NULL, sent_at = coalesce(sent_at, $4)
    WHERE id = ANY ($1) AND status = 'pending'
    RETURNING id, attempts, channel, address
  ), mended AS (
    DELETE FROM flagged_addresses
    WHERE (channel, address) IN (SELECT channel, address FROM arrived WHERE id = ANY ($3::uuid[]))
  )
  SELECT id, attempts FROM arrived`;

/** Records e-mails and webhooks that went well, many in one commit. The rest go one at a time. */
@Injectable()
export class Arrivals {
  private next: { arrivals: Arrival[]; recorded: Promise<Set<string>> } | undefined;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly ledger: Ledger,
    private readonly outcomes: Outcomes,
  ) {}

  async record(delivery: DeliveryRef, outcome: Outcome): Promise<void> {
    if (outcome.status === 'sent' || outcome.status === 'delivered') {
      const { arrivals, recorded } = (this.next ??= this.gather());
      arrivals.push({ ...outcome, ...delivery });
      if ((await recorded).has(delivery.id)) return;
    }
    await this.outcomes.record(delivery, outcome);
  }

  /** A batch holds whatever arrives while the one before it commits, and for a moment after. */
  private gather() {
    const arrivals: Arrival[] = [];
    const recorded = this.last.then(async () => {
      await setTimeout(GATHER_MS);
      this.next = undefined;
      // Each is then tried alone, and a fault that is its own is reported there.
      return this.recordAll(arrivals).catch(() => new Set<string>());
    });
    this.last = recorded;
    return { arrivals, recorded };
  }

  private recordAll(all: Arrival[]): Promise<Set<string>> {
    return this.ledger.transaction(async ({ manager, lockFree }) => {
      const files = await lockFree(all.map(({ caseId }) => caseId));
      const arrivals = all.filter(({ caseId }) => files.has(caseId));
      const rows = await manager.query<{ id: string; attempts: number }[]>(ARRIVE, [
        arrivals.map(({ id }) => id),
        arrivals.map(({ status }) => status),
        arrivals.filter(({ addressWorks }) => addressWorks).map(({ id }) => id),
        [...files.values()][0]?.now,
      ]);
      const recorded = new Map(rows.map(({ id, attempts }) => [id, attempts]));
      for (const { id, caseId, status, providerId } of arrivals) {
        const attempts = recorded.get(id);
        if (attempts !== undefined)
          files.get(caseId)?.record(`delivery.${status}`, { delivery: id, attempts, providerId });
      }
      return new Set(recorded.keys());
    });
  }
}
