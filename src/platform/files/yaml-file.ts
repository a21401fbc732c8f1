import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import { z } from 'zod';
import type { Parser } from '../text/parser.js';
import { plainText } from '../text/plain-text.js';
import { readText } from './read-text.js';

type Path = readonly PropertyKey[];

/** Something wrong in a file that a person wrote. Each line of the message starts `file:line:`. */
export class FileError extends Error {}

/** A YAML file that remembers where each value was written, so that errors can name the line. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly retyped = new Set<unknown>();
  private readonly document: Document;

  constructor(
    readonly name: string,
    text: string,
  ) {
    this.document = parseDocument(tidied(text), {
      lineCounter: this.lines,
      prettyErrors: false,
    });
    const [error] = this.document.errors;
    if (error) {
      throw new FileError(`${name}:${this.lines.linePos(error.pos[0]).line}: ${error.message}`);
    }
    visit(this.document, {
      Scalar: (_key, { type, comment, range }) => {
        // "Engine #2" would lose its number, and the rest of its line, without a word.
        if (type !== 'PLAIN' || !/^\d/.test(comment ?? '')) return;
        const { line } = this.lines.linePos(range?.[0] ?? 0);
        throw new FileError(`${name}:${line}: "#" starts a comment: put the value in quotes`);
      },
    });
  }

  static read(path: string): YamlFile {
    return new YamlFile(path, readText(path));
  }

  parse<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
    // A file is read once, so compiling its schema would cost more than it saves.
    const result = schema.safeParse(this.document.toJS(), { error: plainWords, jitless: true });
    if (result.success) return result.data;
    if (result.error.issues.filter((issue) => this.retype(issue)).length > 0) {
      return this.parse(schema);
    }
    const problems = result.error.issues.flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => this.describe([...issue.path, key], 'is not a known key'))
        : [this.describe(issue.path, issue.message)],
    );
    throw new FileError(problems.join('\n'));
  }

  describe(path: Path, problem: string): string {
    const where = path.length > 0 ? `${path.map(String).join('.')}: ` : '';
    return `${this.name}:${this.findLine(path)}: ${where}${problem}`;
  }

  /** YAML guesses a type from spelling: `cite: 928.10` is a number to it, and `"7"` and `yes` are text. */
  private retype(issue: z.core.$ZodIssue): boolean {
    const node = this.document.getIn(issue.path, true);
    if (issue.code !== 'invalid_type' || !isScalar(node) || node.value === null) return false;
    const written = node.source ?? '';
    const readings: Record<string, unknown> = {
      string: written,
      number: /^\d+(\.\d+)?$/.test(written) ? Number(written) : undefined,
      boolean: z.stringbool().safeParse(written).data,
    };
    const value = readings[issue.expected];
    if (value === undefined || this.retyped.has(node)) return false;
    this.retyped.add(node);
    node.value = value;
    return true;
  }

  /** The line of the deepest part of the path that the file has. */
  private findLine(path: Path): number {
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

/** A schema for one value that a parser reads. YAML takes an unquoted +14135550101 for a number. */
export function parsed<Value>(parse: Parser<Value>, ifNotText?: string) {
  return z.union([z.string(), z.number()], ifNotText).transform((typed, context) => {
    const result = parse(plainText(String(typed)));
    if ('value' in result) return result.value;
    context.addIssue(result.problem);
    // The issue fails the whole parse, so no caller sees this.
    return undefined as Value;
  });
}

/** Text copied from a page brings no-break spaces and code fences. Line numbers stay the same. */
function tidied(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ')
    .replace(/^```\w*$/gm, '');
}

function plainWords({ input }: { input?: unknown }): string | undefined {
  if (input === undefined) return 'is missing';
  return input === null ? 'is empty' : undefined;
}
