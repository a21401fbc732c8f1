import { stat } from 'node:fs/promises';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { Fault } from '../../../platform/ledger/chain-check.js';

const MOST_FILES = 20_000;
const LONGEST_HEADER = 1024;
const LONGEST_LINE = 8 * 2 ** 20;
/** A packet unpacks to a few times its size. A ZIP bomb unpacks to a thousand times or more. */
const mostUnpacked = (size: number) => 2 ** 28 + 50 * size;

/** A ZIP file from a stranger. Nothing in it is written to disk, or held whole without a limit. */
export class Archive {
  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(path: string): Promise<Archive> {
    let zip;
    try {
      const file = await stat(path);
      if (!file.isFile()) throw new Error('Give the ZIP file, as it was downloaded');
      zip = await openPromise(path, { autoClose: false });
      return new Archive(zip, await readEntries(zip, mostUnpacked(file.size)));
    } catch (error) {
      zip?.close();
      if (error instanceof Fault) throw error;
      throw new Fault(path, `cannot be read as an evidence packet. ${(error as Error).message}`);
    }
  }

  get paths(): string[] {
    return [...this.entries.keys()];
  }

  async *bytesOf(path: string): AsyncGenerator<Buffer> {
    const entry = this.entries.get(path);
    if (!entry) throw new Fault(path, 'it is missing from the packet.');
    try {
      yield* await this.zip.openReadStreamPromise(entry);
    } catch (error) {
      throw new Fault(path, `it is damaged. ${(error as Error).message}`);
    }
  }

  async readText(path: string): Promise<string> {
    const size = this.entries.get(path)?.uncompressedSize ?? 0;
    if (size > LONGEST_LINE) throw new Fault(path, 'it is larger than any that Spillway writes.');
    const chunks = [];
    for await (const chunk of this.bytesOf(path)) chunks.push(chunk);
    return Buffer.concat(chunks).toString();
  }

  /** Each with its line break. Not `readline`, which would gather a line of any length. */
  async *linesOf(path: string): AsyncGenerator<string> {
    const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
    let line = '';
    for await (const chunk of this.bytesOf(path)) {
      for (const part of decoder.decode(chunk, { stream: true }).split(/(?<=\n)/)) {
        line += part;
        if (line.length > LONGEST_LINE) throw new Fault(path, 'a line is too long to be an entry.');
        if (!part.endsWith('\n')) continue;
        yield line;
        line = '';
      }
    }
    if (line) yield line;
  }

  close(): void {
    this.zip.close();
  }
}

async function readEntries(zip: ZipFile, room: number): Promise<Map<string, Entry>> {
  if (zip.entryCount > MOST_FILES) throw new Error(`It holds more than ${MOST_FILES} files.`);
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    const { fileName, fileNameLength, extraFieldLength, fileCommentLength } = entry;
    if (fileNameLength + extraFieldLength + fileCommentLength > LONGEST_HEADER)
      throw new Error("A file's name or header is too long.");
    room -= entry.uncompressedSize;
    if (room < 0) throw new Error('It unpacks to far more than a packet of its size would.');
    // Programs differ over which of two they show.
    if (entries.has(fileName)) throw new Fault(fileName, 'a second file of this name was added.');
    const isFolder = fileName.endsWith('/') && entry.uncompressedSize === 0;
    if (!isFolder) entries.set(fileName, entry);
  }
  return entries;
}
