import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';

export const folder = mkdtempSync(join(tmpdir(), 'spillway-evidence-'));
process.once('exit', () => rmSync(folder, { recursive: true }));

export function saved(content, name = 'saved') {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export async function unzipped(bytes) {
  const zip = await fromBufferPromise(bytes, { lazyEntries: true });
  const files = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  return files;
}

/** From pairs of path and content. */
export async function zipped(files) {
  const zip = new ZipFile();
  for (const [path, content] of files) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return saved(await buffer(zip.outputStream), 'packet.zip');
}

export async function packetOf(world, { reference }, query = '', token = world.token) {
  const request = world.staff('get', `/api/v1/spills/${reference}/evidence${query}`, token);
  return (await request.responseType('blob').expect(200).expect('Content-Type', /zip/)).body;
}

/** As the database's owner could, with the triggers that keep the ledger insert-only turned off. */
export function tamper(world, statements) {
  return world.sql(
    `DO $$ BEGIN SET LOCAL session_replication_role = replica; ${statements}; END $$`,
  );
}
