import type { EntityManager } from 'typeorm';
import { groupBy } from '../../../platform/collections/group-by.js';
import { pagesOf } from '../../../platform/database/pages.js';
import { ChainCheck, Fault } from '../../../platform/ledger/chain-check.js';
import type { CaseHead } from '../../../platform/ledger/chain.js';
import { loadEntries } from '../../../platform/ledger/history.js';
import { hashStream, storedBytes, storedIds } from '../stored-bytes.js';
import { Verdict } from './verdict.js';

const PAGE = 200;

/** Every place that implies a chain, so that one removed with its head is still missed. */
const WITNESSES = [
  'SELECT case_id FROM ledger_heads WHERE length <> 0',
  'SELECT case_id FROM ledger_entries',
  'SELECT case_id FROM ledger_personal',
  'SELECT chain FROM digested_heads',
  'SELECT case_id FROM attachments',
  'SELECT case_id FROM duties',
  'SELECT reference FROM spills',
  'SELECT reference FROM drills',
  'SELECT reference FROM violations',
  'SELECT reference FROM permits',
  "SELECT 'town:' || town FROM rosters",
  "SELECT 'town:*'::text FROM accounts",
];

const NEXT_CASES = WITNESSES.map(
  (witness) => `(SELECT id FROM (${witness}) witness (id) WHERE id > $1 ORDER BY id LIMIT ${PAGE})`,
).join(' UNION ALL ');

const ENDS = `
  SELECT (SELECT length FROM ledger_heads WHERE case_id = $1),
    (SELECT hash FROM ledger_heads WHERE case_id = $1),
    (SELECT max(seq) FROM ledger_personal WHERE case_id = $1) AS "lastPersonal"`;

interface Ends {
  length: number | null;
  hash: string | null;
  lastPersonal: number | null;
}

/** Takes no lock and opens no transaction: each query is short, and alerts go out between them. */
export async function verifyDatabase(manager: EntityManager, digest: CaseHead[] = []) {
  const verdict = new Verdict();
  const unseen = groupBy(digest, (head) => head.case);
  for await (const caseId of casesIn(manager)) {
    verdict.count(await checkSettled(manager, caseId, unseen.get(caseId) ?? []));
    unseen.delete(caseId);
  }
  const [lost] = unseen.keys();
  if (lost) {
    const what = "it is in the digest but not here. It was removed, or the digest is another's.";
    throw new Fault(`Case ${lost}`, what);
  }
  return verdict.on('The ledger', digest.length);
}

async function* casesIn(manager: EntityManager): AsyncGenerator<string> {
  // Within the first PAGE rows of them all, no witness has had a row cut off by its own limit.
  const query = `${NEXT_CASES} ORDER BY id LIMIT ${PAGE}`;
  const pages = pagesOf<{ id: string }>((last) => manager.query(query, [last?.id ?? '']));
  for await (const rows of pages) yield* new Set(rows.map(({ id }) => id));
}

/** A case that changes while it is read can look damaged, so a fault stands only if it held still. */
async function checkSettled(manager: EntityManager, caseId: string, digested: CaseHead[]) {
  const readEnds = async () => (await manager.query<[Ends]>(ENDS, [caseId]))[0];
  for (let ends = await readEnds(); ;) {
    try {
      return await checkCase(manager, new ChainCheck(caseId, digested), ends, digested);
    } catch (error) {
      const before = ends;
      ends = await readEnds();
      if (!(error instanceof Fault) || ends.hash === before.hash) throw error;
    }
  }
}

async function checkCase(
  manager: EntityManager,
  check: ChainCheck,
  { length, hash, lastPersonal }: Ends,
  digested: CaseHead[],
): Promise<ChainCheck> {
  const { caseId } = check;
  for (let after = -(2 ** 31), more = true; more; after = check.head.length) {
    const links = await loadEntries(manager, caseId, { after, most: PAGE });
    for (const link of links) check.add(link);
    more = links.length === PAGE;
  }
  const found = check.head.length;
  if (found === 0) throw new Fault(`Case ${caseId}`, 'its whole chain was removed.');
  if (length === null || hash === null) throw new Fault(`Case ${caseId}`, 'its head was removed.');
  check.requireEndAt({ length, hash }, "the chain's head");
  if ((lastPersonal ?? 0) > found)
    throw check.fault(found + 1, 'it was removed, but a personal part is left behind.');
  if (digested.some((head) => head.length > found))
    throw check.fault(found + 1, 'it was removed. The digest shows a longer chain.');
  check.requirePersonalParts();
  await checkAttachments(manager, check);
  return check;
}

async function checkAttachments(manager: EntityManager, check: ChainCheck): Promise<void> {
  const stored = new Set(await storedIds(manager, check.caseId));
  for (const [id, { seq, sha256 }] of check.attachments) {
    if (!stored.delete(id))
      throw check.fault(seq, `attachment ${id} was removed, and no erasure is recorded.`);
    if ((await hashStream(storedBytes(manager, id))) !== sha256)
      throw check.fault(seq, `attachment ${id} was altered.`);
  }
  const [extra] = stored;
  if (extra)
    throw new Fault(
      `Case ${check.caseId}`,
      `no entry accounts for attachment ${extra} being here.`,
    );
}
