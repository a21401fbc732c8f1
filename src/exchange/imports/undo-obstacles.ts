import type { EntityManager } from 'typeorm';
import { pagesOf } from '../../platform/database/pages.js';
import { ImportedLink, SpillImported } from './import.events.js';

/** Why the spill `it` must stay, or null. Whatever staff do to a spill is in its ledger. */
const OWN_REASON = `CASE
  WHEN EXISTS (SELECT FROM legal_holds WHERE reference = it.reference AND released_at IS NULL)
    THEN 'is under a legal hold'
  WHEN EXISTS (SELECT FROM violations WHERE arises_from = it.reference)
    THEN 'has an enforcement case'
  WHEN EXISTS (SELECT FROM received_mail WHERE case_id = it.reference) THEN 'has e-mail about it'
  WHEN EXISTS (SELECT FROM ledger_entries WHERE case_id = it.reference
      AND text::json ->> 'type' NOT IN ('${SpillImported.type}', '${ImportedLink.type}'))
    THEN coalesce('has been worked on, and is linked with ' || coalesce(it.linked_to,
      (SELECT min(reference) FROM spills WHERE linked_to = it.reference)), 'has been worked on')
  END`;

/** Reports that are linked stay or go together. */
const REASON = `(
  SELECT CASE WHEN reference = spill.reference THEN reason
    ELSE 'is linked with ' || reference || ', which must stay' END
  FROM (
    SELECT it.reference, ${OWN_REASON} AS reason FROM spills it
    WHERE it.reference = coalesce(spill.linked_to, spill.reference)
      OR it.linked_to = coalesce(spill.linked_to, spill.reference)) reasons
  WHERE reason IS NOT NULL ORDER BY reference <> spill.reference, reference LIMIT 1)`;

const OF_IMPORT = 'FROM imported_spills JOIN spills spill USING (reference) WHERE import_id = $1';
const CHUNK = 500;

interface Checked {
  reference: string;
  linkedTo: string | null;
  reason: string | null;
}

function checkPage(manager: EntityManager, importId: string, after: string, size: number) {
  return manager.query<Checked[]>(
    `SELECT reference, linked_to AS "linkedTo", ${REASON} AS reason ${OF_IMPORT} AND reference > $2
     ORDER BY reference LIMIT $3`,
    [importId, after, size],
  );
}

/** How many must stay, and the first of them. It asks a page at a time, so that no alert waits. */
export async function findObstacles(manager: EntityManager, importId: string, mostNamed: number) {
  const obstacles: { reference: string; reason: string }[] = [];
  let kept = 0;
  const pages = pagesOf<Checked>((last) =>
    checkPage(manager, importId, last?.reference ?? '', CHUNK),
  );
  for await (const page of pages) {
    for (const { reference, reason } of page) {
      if (reason && ++kept <= mostNamed) obstacles.push({ reference, reason });
    }
  }
  return { kept, obstacles };
}

/** Of the next few, those that can go, each main spill with its linked reports. */
export async function listRemovable(
  manager: EntityManager,
  importId: string,
  after: string,
  size: number,
) {
  const page = await checkPage(manager, importId, after, size);
  const mains = page.filter((it) => !it.reason && !it.linkedTo).map((it) => it.reference);
  const linked = await manager.query<{ reference: string }[]>(
    'SELECT reference FROM spills WHERE linked_to = ANY ($1)',
    [mains],
  );
  return {
    last: page.at(-1)?.reference,
    references: [...mains, ...linked.map((it) => it.reference)],
  };
}
