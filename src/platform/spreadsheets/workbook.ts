import { SaxesParser } from 'saxes';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { UnreadableFile } from '../files/unreadable-file.js';

interface Element {
  name: string;
  parent?: string;
  attributes: Record<string, string | undefined>;
  text: string;
}

const LARGEST_PART = 2 ** 30;
const damaged = (cause: unknown) =>
  new UnreadableFile('The workbook is damaged or cut short. Save it again.', { cause });

/** The XML parts inside an .xlsx file. */
export class Workbook {
  private constructor(
    private readonly zip: ZipFile,
    private readonly parts: Map<string, Entry>,
  ) {}

  static async open(path: string): Promise<Workbook> {
    let zip: ZipFile | undefined;
    try {
      zip = await openPromise(path, { autoClose: false });
      const parts = new Map<string, Entry>();
      for await (const entry of zip.eachEntry()) parts.set(entry.fileName, entry);
      return new Workbook(zip, parts);
    } catch (error) {
      zip?.close();
      throw damaged(error);
    }
  }

  /** Each element as it closes. A part that is absent has none. */
  async *elements(part: string): AsyncGenerator<Element> {
    const open: Element[] = [];
    const closed: Element[] = [];
    const parser = new SaxesParser();
    parser.on('opentag', ({ name, attributes }) => {
      open.push({
        name: name.replace(/^\w+:/, ''),
        parent: open.at(-1)?.name,
        attributes,
        text: '',
      });
    });
    parser.on('text', (text) => {
      const element = open.at(-1);
      if (element?.name === 't' || element?.name === 'v') element.text += text;
    });
    parser.on('closetag', () => void closed.push(...open.splice(-1)));
    try {
      for await (const chunk of this.text(part)) {
        parser.write(chunk);
        yield* closed.splice(0);
      }
      if (this.parts.has(part)) parser.close();
    } catch (error) {
      throw error instanceof UnreadableFile ? error : damaged(error);
    }
  }

  async *text(part: string): AsyncGenerator<string> {
    const entry = this.parts.get(part);
    if (!entry) return;
    if (entry.uncompressedSize > LARGEST_PART) {
      throw new UnreadableFile('The workbook unpacks to over 1 GB. Split it, or save it as CSV.');
    }
    try {
      const stream = await this.zip.openReadStreamPromise(entry);
      const decoder = new TextDecoder();
      for await (const chunk of stream as AsyncIterable<Buffer>) {
        yield decoder.decode(chunk, { stream: true });
      }
    } catch (error) {
      throw damaged(error);
    }
  }

  close(): void {
    this.zip.close();
  }
}
