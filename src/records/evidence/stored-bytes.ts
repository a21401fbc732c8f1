import { createHash } from 'node:crypto';
import type { EntityManager } from 'typeorm';

const SLICE = 2 ** 20;

/** An attachment as it came, in slices, so that a large one holds neither memory nor the database. */
export async function* storedBytes(manager: EntityManager, id: string): AsyncGenerator<Buffer> {
  for (let from = 1; ; from += SLICE) {
    const [row] = await manager.query<{ slice: Buffer }[]>(
      `SELECT substring(original FROM $2::integer FOR ${SLICE}) AS slice
       FROM attachments WHERE id = $1`,
      [id, from],
    );
    if (row) yield row.slice;
    if (!row || row.slice.length < SLICE) return;
  }
}

export async function storedIds(manager: EntityManager, caseId: string): Promise<string[]> {
  const query = 'SELECT id FROM attachments WHERE case_id = $1 ORDER BY id';
  return (await manager.query<{ id: string }[]>(query, [caseId])).map(({ id }) => id);
}

export async function hashStream(chunks: AsyncIterable<Buffer>): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}
