import type { CaseFile } from '../../platform/ledger/case-file.js';
import type { CaseHead } from '../../platform/ledger/chain.js';
import { ALL_TOWNS } from '../../town/accounts/grants.js';

// Heads are compared with a copy each morning, so that taking a report does no work for the digest.
const CHANGED = `
  SELECT head.case_id AS "case", head.length, head.hash FROM ledger_heads head
  LEFT JOIN digested_heads told ON told.chain = head.case_id AND told.town = $1
  WHERE head.town IN ($1, $2) AND head.length > 0 AND told.hash IS DISTINCT FROM head.hash
  ORDER BY head.case_id`;

const REMEMBER = `
  INSERT INTO digested_heads (chain, town, hash, date)
  SELECT "case", $1, hash, $2 FROM json_to_recordset($3) AS head ("case" text, hash text)
  ON CONFLICT (chain, town) DO UPDATE SET hash = excluded.hash, date = excluded.date`;

/** The town's chains that have moved since it was last told of them, and that of the accounts. */
export function changedHeads({ manager, town }: CaseFile): Promise<CaseHead[]> {
  return manager.query(CHANGED, [town, ALL_TOWNS]);
}

export async function rememberHeads({ manager, town }: CaseFile, date: string, heads: CaseHead[]) {
  await manager.query(REMEMBER, [town, date, JSON.stringify(heads)]);
}

export async function forgetHeads({ manager, town }: CaseFile, date: string): Promise<void> {
  await manager.query('DELETE FROM digested_heads WHERE town = $1 AND date = $2', [town, date]);
}

/** A town goes live with the first change of contacts that its chain records. */
export async function liveSince({ manager, town }: CaseFile): Promise<Date | undefined> {
  const [first] = await manager.query<{ at: string }[]>(
    `SELECT text::json ->> 'at' AS at FROM ledger_entries
     WHERE case_id = $1 AND text LIKE '%"type":"contacts.replaced"%' ORDER BY seq LIMIT 1`,
    [`town:${town}`],
  );
  return first && new Date(first.at);
}
