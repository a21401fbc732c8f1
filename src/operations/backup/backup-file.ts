// A backup is gzipped JSON, one value to a line: a header, then each table's heading and rows,
// then the sequences, then an end mark. Gzip's checksum covers it all.
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream';
import { pipeline as pipelineDone } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';

export const FORMAT = 1;
const NEWLINE = 10;

const headerSchema = z.object({
  spillwayBackup: z.number(),
  takenAt: z.string(),
  migrations: z.array(z.string()),
});

export type Header = z.output<typeof headerSchema>;
/** Each value as PostgreSQL spells it, which every version reads back exactly. */
export type Row = (string | null)[];
export type Line =
  | Header
  | { table: string; columns: string[] }
  | Row
  | { sequence: string; value: string; called: boolean }
  | { end: true };

/** The name never holds part of a backup, and an earlier one stays until this one is on disk. */
export async function writeBackup(path: string, lines: AsyncIterable<Line[]>): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const file = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
    await pipelineDone(textOf(lines), createGzip(), file);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  if (process.platform === 'win32') return;
  const folder = await open(dirname(path));
  await folder.sync().finally(() => folder.close());
}

async function* textOf(batches: AsyncIterable<Line[]>): AsyncGenerator<string> {
  for await (const lines of batches) {
    yield lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  }
}

export async function checkWritable(path: string): Promise<void> {
  const statFile = (name: string) => stat(name).catch(() => null);
  if (!(await statFile(dirname(path)))?.isDirectory()) {
    throw new Error(`There is no folder ${dirname(path)} to write the backup in.`);
  }
  const existing = await statFile(path);
  if (!existing || (existing.isFile() && (existing.size === 0 || (await readHeader(path))))) return;
  throw new Error(`${path} exists and is not a backup. Name a new file.`);
}

/** Reads the whole file, so that damage is found before the database is touched. */
export async function checkBackup(path: string): Promise<Header> {
  const file = await open(path);
  await file.close();
  const header = await readHeader(path);
  if (!header) throw new Error(`${path} is not a Spillway backup, or is damaged at its start.`);
  if (header.spillwayBackup > FORMAT) throw fromNewerRelease(`format ${header.spillwayBackup}`);

  let last = '';
  try {
    for await (const line of linesIn(path)) last = line;
  } catch (cause) {
    const isShort = (cause as NodeJS.ErrnoException).code === 'Z_BUF_ERROR';
    throw new Error(`${path} is ${isShort ? 'cut short' : 'damaged'}. Use another copy.`, {
      cause,
    });
  }
  if (last !== '{"end":true}') throw new Error(`${path} is cut short. Use another copy.`);
  return header;
}

export function fromNewerRelease(sign: string): Error {
  return new Error(
    `A newer release of Spillway wrote this backup (${sign}). Restore it with that.`,
  );
}

async function readHeader(path: string): Promise<Header | null> {
  try {
    for await (const line of linesIn(path)) return headerSchema.parse(JSON.parse(line));
  } catch {
    // Whatever it is, it does not start as a backup does.
  }
  return null;
}

/** Not `readline`, which reads a thousand lines ahead, and each may hold a photograph. */
export async function* linesIn(path: string): AsyncGenerator<string> {
  const bytes = pipeline(createReadStream(path), createGunzip(), () => undefined);
  let parts: Buffer[] = [];
  for await (let chunk of bytes as AsyncIterable<Buffer>) {
    for (let end; (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      parts = [];
    }
    parts.push(chunk);
  }
}
