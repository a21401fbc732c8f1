import { createHash } from 'node:crypto';
import { type PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { MANIFEST } from './format.js';

export interface PacketFile {
  path: string;
  /** Not called until the download reaches the file. */
  read: () => Iterable<string | Buffer> | AsyncIterable<Buffer>;
}

/** Streams the files one at a time, and then a manifest made from the hashes of what went. */
export function writeZip(
  files: PacketFile[],
  manifest: (hashes: Map<string, string>) => string,
  mtime: Date,
): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const hashes = new Map<string, string>();
  async function* hashed({ path, read }: PacketFile) {
    const hash = createHash('sha256');
    for await (const chunk of read()) {
      hash.update(chunk);
      yield chunk;
    }
    hashes.set(path, hash.digest('hex'));
  }

  const fail = (error: Error) => output.destroy(error);
  zip.on('error', fail);
  for (const file of [...files, { path: MANIFEST, read: () => [manifest(hashes)] }]) {
    const compress = !file.path.startsWith('attachments/');
    zip.addReadStreamLazy(file.path, { mtime, compress }, (give) => {
      give(null, Readable.from(hashed(file), { objectMode: false }).on('error', fail));
    });
  }
  zip.end();
  return output;
}
