import { readFileSync } from 'node:fs';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';

type Path = readonly PropertyKey[];

/** Something wrong in a file that a person wrote. Each line of the message starts `file:line:`. */
export class FileError extends Error {}

/** A YAML file that remembers where each value was written, so that errors can name the line. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(
    readonly name: string,
    text: string,
  ) {
    this.document = parseDocument(text.replace(/\r\n?/g, '\n'), {
      lineCounter: this.lines,
      prettyErrors: false,
    });
    const [error] = this.document.errors;
    if (error) {
      throw new FileError(`${name}:${this.lines.linePos(error.pos[0]).line}: ${error.message}`);
    }
  }

  static read(path: string): YamlFile {
    return new YamlFile(path, readFileSync(path, 'utf8'));
  }

  parse<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
    const result = schema.safeParse(this.document.toJS(), {
      error: (issue) => (issue.input === undefined ? 'is missing' : undefined),
    });
    if (result.success) return result.data;
    const problems = result.error.issues.flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => this.describe([...issue.path, key], 'is not a known key'))
        : [this.describe(issue.path, issue.message)],
    );
    throw new FileError(problems.join('\n'));
  }

  describe(path: Path, problem: string): string {
    const where = path.length > 0 ? `${path.map(String).join('.')}: ` : '';
    return `${this.name}:${this.lineOf(path)}: ${where}${problem}`;
  }

  /** The line of the deepest part of the path that the file has. */
  private lineOf(path: Path): number {
    let node: unknown = this.document.contents;
    let offset = 0;
    for (const part of path) {
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(part))
        : undefined;
      const item = isSeq(node) ? node.items[Number(part)] : undefined;
      const marker = pair?.key ?? item;
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
      node = pair ? pair.value : item;
    }
    return this.lines.linePos(offset).line;
  }
}
