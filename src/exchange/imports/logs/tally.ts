import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { DAY, later } from '../../../platform/clock/clock.js';
import { takeAdvisoryLock } from '../../../platform/database/advisory-lock.js';
import type { PastSpill } from './past-spill.js';

const COUNT = `
  INSERT INTO import_tallies AS tally (run, started_at, fingerprint, copies)
  SELECT $1, $2, fingerprint, count(*) FROM unnest($3::text[]) AS fingerprint GROUP BY fingerprint
  ON CONFLICT (run, fingerprint) DO UPDATE SET copies = tally.copies + excluded.copies
  RETURNING fingerprint, copies - coalesce((
    SELECT copies FROM imported_rows WHERE town = $4 AND fingerprint = tally.fingerprint), 0) AS lacking`;

const KEEP = `
  INSERT INTO imported_rows AS kept (town, fingerprint, copies)
  SELECT $1, fingerprint, count(*) FROM unnest($2::text[]) AS fingerprint GROUP BY fingerprint
  ON CONFLICT (town, fingerprint) DO UPDATE SET copies = kept.copies + excluded.copies`;

const FORGET = `
  WITH gone AS (
    DELETE FROM import_tallies WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM import_tallies WHERE run = $1 OR started_at < $2 LIMIT 2000))
    RETURNING 1)
  SELECT count(*)::integer AS gone FROM gone`;

const CLAIMED = 'SELECT fingerprint FROM import_tallies WHERE run = $1 AND fingerprint = ANY ($2)';
const CLAIM = `
  INSERT INTO import_tallies (run, started_at, fingerprint, copies)
  SELECT $1, $2, unnest($3::text[]), 1 ON CONFLICT DO NOTHING`;

const FORGET_ROWS = `
  UPDATE imported_rows kept SET copies = kept.copies - gone.copies
  FROM (SELECT fingerprint, count(*) AS copies FROM unnest($2::text[]) AS fingerprint GROUP BY 1) gone
  WHERE kept.town = $1 AND kept.fingerprint = gone.fingerprint`;

/** One batch of one import or undo at a time, in each town. */
export async function lockImports(manager: EntityManager, town: string): Promise<void> {
  await takeAdvisoryLock(manager, `import:${town}`);
}

/** After this, a file that holds these rows adds them again. */
export async function forgetRows(manager: EntityManager, town: string, fingerprints: string[]) {
  await manager.query(FORGET_ROWS, [town, fingerprints]);
}

/** Those of before imports were listed, which cannot be told apart. */
export async function forgetEarlierRows(manager: EntityManager, town: string): Promise<void> {
  await manager.query(
    'UPDATE imported_rows SET copies = copies - earlier, earlier = 0 WHERE town = $1 AND earlier > 0',
    [town],
  );
}

/**
 * A file's third copy of a row is new if the town has fewer than three. The copies seen so far are
 * counted in the database, so that memory does not grow with the file.
 */
export class Tally {
  private readonly run = randomUUID();

  constructor(
    private readonly town: string,
    private readonly startedAt: Date,
  ) {}

  async newAmong<T extends PastSpill>(manager: EntityManager, batch: T[]): Promise<T[]> {
    const counts = await manager.query<{ fingerprint: string; lacking: number }[]>(COUNT, [
      this.run,
      this.startedAt,
      batch.map(({ fingerprint }) => fingerprint),
      this.town,
    ]);
    const lacking = new Map(counts.map((count) => [count.fingerprint, count.lacking]));
    const lastFirst = batch.toReversed().filter(({ fingerprint }) => {
      const left = lacking.get(fingerprint) ?? 0;
      lacking.set(fingerprint, left - 1);
      return left > 0;
    });
    return lastFirst.reverse();
  }

  /** The spills that no earlier row of this file has been taken to be. */
  async unclaimed(manager: EntityManager, references: string[]): Promise<string[]> {
    const rows = await manager.query<{ fingerprint: string }[]>(CLAIMED, [this.run, references]);
    const claimed = new Set(rows.map(({ fingerprint }) => fingerprint));
    return references.filter((reference) => !claimed.has(reference));
  }

  async claim(manager: EntityManager, references: string[]): Promise<void> {
    await manager.query(CLAIM, [this.run, this.startedAt, references]);
  }

  async keep(manager: EntityManager, spills: PastSpill[]): Promise<void> {
    await manager.query(KEEP, [this.town, spills.map(({ fingerprint }) => fingerprint)]);
  }

  /** Also clears what an import that was killed left behind. */
  async forget(manager: EntityManager): Promise<void> {
    const parameters = [this.run, later(this.startedAt, -DAY)];
    let gone;
    do [{ gone }] = await manager.query<[{ gone: number }]>(FORGET, parameters);
    while (gone > 0);
  }
}
