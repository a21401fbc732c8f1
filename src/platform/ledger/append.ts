import type { EntityManager } from 'typeorm';
import { prepared } from '../database/prepared.js';
import type { CaseFile } from './case-file.js';

const APPEND = prepared(`
  WITH link AS (
    SELECT * FROM json_to_recordset($1)
      AS link (id text, town text, seq integer, text text, hash text, salt text, personal text)
  ), head AS (
    INSERT INTO ledger_heads (case_id, town, length, hash)
    SELECT DISTINCT ON (id) id, town, seq, hash FROM link ORDER BY id, seq DESC
    ON CONFLICT (case_id) DO UPDATE SET length = excluded.length, hash = excluded.hash
  ), personal AS (
    INSERT INTO ledger_personal (case_id, seq, salt, text)
    SELECT id, seq, salt, personal FROM link WHERE personal IS NOT NULL
  )
  INSERT INTO ledger_entries (case_id, seq, text, hash) SELECT id, seq, text, hash FROM link`);

/** Writes all that a transaction has recorded. */
export async function append(manager: EntityManager, files: CaseFile[]): Promise<void> {
  const links = files.flatMap(({ id, town, recorded }) =>
    recorded.map((link) => ({ id, town, ...link })),
  );
  if (links.length > 0) await manager.query(APPEND, [JSON.stringify(links)]);
}
