// A backup is gzipped JSON, one value to a line: a header, then each table's heading and rows,
// then the sequences, then an end mark. Gzip's checksum covers it all. An encrypted one is that file
// inside an age file.
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream';
import { pipeline as pipelineDone } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { roomOn } from '../../platform/files/disk-room.js';
import { syncFolder } from '../../platform/files/write-synced.js';
import { decrypt, isEncrypted, isWrongKey, startEncryption } from './encryption.js';

export const FORMAT = 1;
const NEWLINE = 10;
const BYTES_BETWEEN_LOOKS = 4 * 2 ** 20;

type Bytes = AsyncIterable<Uint8Array>;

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

export interface WriteOptions {
  /** The age public keys to encrypt it to. */
  recipients?: string[];
  /** Fails sooner than use the space that a disk keeps for reports. */
  keepFloor?: boolean;
}

/** The name only ever holds a backup that has been read back. An earlier one stays until then. */
export async function writeBackup(
  path: string,
  lines: AsyncIterable<Line[]>,
  { recipients = [], keepFloor = false }: WriteOptions,
): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
  const encryption = recipients.length > 0 ? await startEncryption(recipients) : undefined;
  let bytes: Bytes = pipeline(textOf(lines), createGzip(), () => undefined);
  if (encryption) bytes = encryption.encrypt(bytes);
  if (keepFloor) bytes = whileThereIsRoom(bytes, dirname(path));
  try {
    await pipelineDone(bytes, createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }));
    await checkBackup(draft, encryption?.identities).catch((cause: unknown) => {
      throw new Error(`${path} could not be read back. Check its disk.`, { cause });
    });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  await syncFolder(dirname(path));
}

async function* textOf(batches: AsyncIterable<Line[]>): AsyncGenerator<string> {
  for await (const lines of batches) {
    yield lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  }
}

/** It keeps looking, because its size is not known beforehand and others write to the disk too. */
async function* whileThereIsRoom(bytes: Bytes, folder: string): Bytes {
  let allowed = 0;
  for await (const chunk of bytes) {
    if (allowed < chunk.length)
      allowed = Math.min(await roomOn(folder), chunk.length + BYTES_BETWEEN_LOOKS);
    if ((allowed -= chunk.length) < 0) throw new Error(`The disk of ${folder} is too full.`);
    yield chunk;
  }
}

export async function checkWritable(path: string): Promise<void> {
  const statFile = (name: string) => stat(name).catch(() => null);
  if (!(await statFile(dirname(path)))?.isDirectory()) {
    throw new Error(`There is no folder ${dirname(path)} to write the backup in.`);
  }
  const existing = await statFile(path);
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  if (existing.isFile() && ((await isEncrypted(path)) || (await readHeader(path, [])))) return;
  throw new Error(`${path} exists and is not a backup. Name a new file.`);
}

/** Reads the whole file, so that damage is found before the database is touched. */
export async function checkBackup(path: string, identities: string[] = []): Promise<Header> {
  if ((await isEncrypted(path)) && identities.length === 0) {
    throw new Error(`${path} is encrypted. Name the file of its private key with --identity.`);
  }
  const header = await readHeader(path, identities);
  if (!header)
    throw new Error(`${path} is not a Spillway backup, or is cut short or damaged at its start.`);
  if (header.spillwayBackup > FORMAT) throw fromNewerRelease(`format ${header.spillwayBackup}`);

  let last = '';
  try {
    for await (const line of linesIn(path, identities)) last = line;
  } catch (cause) {
    const isShort = (cause as NodeJS.ErrnoException).code === 'Z_BUF_ERROR';
    // Decryption fails in the same way for both.
    const fault = isShort
      ? 'cut short'
      : (await isEncrypted(path))
        ? 'cut short or damaged'
        : 'damaged';
    throw new Error(`${path} is ${fault}. Use another copy.`, { cause });
  }
  if (last !== '{"end":true}') throw new Error(`${path} is cut short. Use another copy.`);
  return header;
}

export function fromNewerRelease(sign: string): Error {
  return new Error(
    `A newer release of Spillway wrote this backup (${sign}). Restore it with that.`,
  );
}

async function readHeader(path: string, identities: string[]): Promise<Header | null> {
  try {
    for await (const line of linesIn(path, identities)) return headerSchema.parse(JSON.parse(line));
  } catch (cause) {
    if (isWrongKey(cause)) throw new Error(`${path} was encrypted to another key.`, { cause });
    // Whatever it is, it does not start as a backup does.
  }
  return null;
}

/** Not `readline`, which reads a thousand lines ahead, and each may hold a photograph. */
export async function* linesIn(path: string, identities: string[]): AsyncGenerator<string> {
  const gzipped = (await isEncrypted(path))
    ? decrypt(createReadStream(path), identities)
    : createReadStream(path);
  const bytes = pipeline(gzipped, createGunzip(), () => undefined);
  let parts: Buffer[] = [];
  for await (let chunk of bytes as AsyncIterable<Buffer>) {
    for (let end; (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
      yield Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      parts = [];
    }
    parts.push(chunk);
  }
}
