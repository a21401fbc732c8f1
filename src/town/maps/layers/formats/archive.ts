import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { roomOn } from '../../../../platform/files/disk-room.js';
import { UnreadableFile } from '../../../../platform/files/unreadable-file.js';
import { spellNumber } from '../../../../platform/text/plain-text.js';
import { MOST_ARCHIVED_FILES, MOST_UNPACKED } from '../limits.js';

/** What a Mac adds to an archive has the same endings as the files themselves. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.)|\/$/;

/** Writes one of the archive's files at a path of the caller's making. */
type Extract = (name: string, path: string) => Promise<void>;

export async function withArchive<Result>(
  path: string,
  folder: string,
  work: (names: string[], extract: Extract) => Promise<Result>,
): Promise<Result> {
  const zip = await openPromise(path, { autoClose: false }).catch(refuse);
  try {
    if (zip.entryCount > MOST_ARCHIVED_FILES) {
      throw new UnreadableFile(
        `A ZIP file may hold up to ${spellNumber(MOST_ARCHIVED_FILES)} files.`,
      );
    }
    const entries = await listEntries(zip).catch(refuse);
    // yauzl stops a file that inflates past the size that it states.
    const size = [...entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    if (size > MOST_UNPACKED) {
      throw new UnreadableFile(
        'The ZIP file unpacks to over 1 GB. Export only the layer that is needed.',
      );
    }
    if (size > (await roomOn(folder))) {
      throw new UnreadableFile(
        'There is not enough disk space to unpack it. Tell your IT contact.',
      );
    }
    return await work([...entries.keys()], async (name, target) => {
      const entry = entries.get(name);
      if (entry?.isEncrypted())
        throw new UnreadableFile('The ZIP file has a password. Zip it without one.');
      await mkdir(dirname(target), { recursive: true });
      if (entry) await extract(zip, entry, target).catch(refuse);
    });
  } finally {
    zip.close();
  }
}

async function listEntries(zip: ZipFile): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    if (!CLUTTER.test(entry.fileName)) entries.set(entry.fileName, entry);
  }
  return entries;
}

/** yauzl leaves the checksum to its caller, and one wrong byte in a shapefile moves a drain. */
async function extract(zip: ZipFile, entry: Entry, target: string): Promise<void> {
  const stream = await zip.openReadStreamPromise(entry);
  let sum = 0;
  async function* checked(chunks: AsyncIterable<Buffer>) {
    for await (const chunk of chunks) {
      sum = crc32(chunk, sum);
      yield chunk;
    }
  }
  await pipeline(stream, checked, createWriteStream(target, { mode: 0o600 }));
  if (sum !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum`);
}

function refuse(cause: unknown): never {
  throw new UnreadableFile(
    `The ZIP file is damaged or cut short. Zip it again. (${(cause as Error).message})`,
  );
}
