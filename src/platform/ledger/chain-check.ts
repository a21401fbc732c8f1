import { z } from 'zod';
import { clip, oneLine, plainText } from '../text/plain-text.js';
import { sha256 } from '../text/secrets.js';
import { type CaseHead, type ChainHead, EMPTY_CHAIN, type LedgerEntry } from './chain.js';

/** Something that was changed, removed or reordered, in words that say where. */
export class Fault extends Error {
  constructor(where: string, what: string) {
    // A forger chooses the names, and they are printed on a terminal.
    super(clip(oneLine(plainText(`${where}: ${what}`)), 600));
  }
}

const entrySchema = z.object({
  case: z.string(),
  seq: z.number(),
  type: z.string(),
  data: z.record(z.string(), z.unknown()),
  personalHash: z.string().nullable(),
  previous: z.string(),
});
const attachedSchema = z.object({ attachment: z.string(), type: z.string(), sha256: z.string() });
const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export type Attached = z.output<typeof attachedSchema> & { seq: number };

/** The text as JSON of this shape, or else undefined. */
export function parsedAs<T>(schema: z.ZodType<T>, text: string): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Reads one chain from its start, an entry at a time, and throws at the first `Fault`. */
export class ChainCheck {
  /** The end of what has been found sound. */
  head: ChainHead = EMPTY_CHAIN;
  last: z.output<typeof entrySchema> | undefined;
  /** The files that the case should still hold, by id. */
  readonly attachments = new Map<string, Attached>();
  /** Entries whose personal part is absent, until a later entry says why. */
  private readonly bare = new Set<number>();

  constructor(
    readonly caseId: string,
    /** This chain's heads as a digest gave them. */
    private readonly digested: CaseHead[] = [],
  ) {}

  fault(seq: number, what: string): Fault {
    return new Fault(`Case ${this.caseId}, entry ${seq}`, what);
  }

  add(stored: LedgerEntry): void {
    const seq = this.head.length + 1;
    const entry = this.read(stored, seq);
    if (stored.personal === null && stored.salt === null) {
      if (entry.personalHash !== null) this.bare.add(seq);
    } else if (!isBoundBy(entry.personalHash, stored)) {
      throw this.fault(seq, `its personal part was ${entry.personalHash ? 'altered' : 'added'}.`);
    }
    if (this.digested.some(({ length, hash }) => length === seq && hash !== stored.hash)) {
      throw this.fault(seq, 'it differs from the digest. The chain was rebuilt here or earlier.');
    }
    this.account(entry);
    this.head = { length: seq, hash: stored.hash };
    this.last = entry;
  }

  /** `source` says where the head was kept. */
  requireEndAt({ length, hash }: ChainHead, source: string): void {
    const found = this.head.length;
    if (found < length)
      throw this.fault(found + 1, `it was removed. There are ${length} by ${source}.`);
    if (found > length)
      throw this.fault(length + 1, `it was added. There are ${length} by ${source}.`);
    if (hash !== this.head.hash) throw this.fault(found, `it does not match ${source}.`);
  }

  /** Judged last, because only a chain that is sound to its end can vouch for an erasure. */
  requirePersonalParts(except = new Set<number>()): void {
    const seq = [...this.bare].find((it) => !except.has(it));
    if (seq) throw this.fault(seq, 'its personal part was removed, and no erasure is recorded.');
  }

  private read(stored: LedgerEntry, seq: number) {
    const misplaced = (other: number) =>
      this.fault(seq, `it was removed or moved. Entry ${other} stands in its place.`);
    if (stored.seq !== seq) throw misplaced(stored.seq);
    if (sha256(stored.text) !== stored.hash)
      throw this.fault(seq, 'its text or its hash was altered.');
    const entry = parsedAs(entrySchema, stored.text);
    if (entry?.case !== this.caseId) throw this.fault(seq, 'it is not an entry of this case.');
    if (entry.seq !== seq) throw misplaced(entry.seq);
    if (entry.previous === this.head.hash) return entry;
    if (seq === 1) throw this.fault(seq, 'it was rewritten.');
    throw this.fault(seq - 1, `it or entry ${seq} was rewritten, for the two no longer join.`);
  }

  private account({ seq, type, data }: z.output<typeof entrySchema>): void {
    if (type === 'attachment.added') {
      const attached = attachedSchema.safeParse(data).data;
      if (!attached) throw this.fault(seq, 'it does not say which file was added.');
      this.attachments.set(attached.attachment, { ...attached, seq });
    } else if (type === 'personal.erased') {
      for (const erased of asList(data.entries)) this.bare.delete(Number(erased));
      for (const id of asList(data.attachments)) this.attachments.delete(String(id));
    } else if (type === 'case.disposed') {
      for (const erased of this.bare) if (erased < seq) this.bare.delete(erased);
      this.attachments.clear();
    }
  }
}

/** The salt's length is fixed, or characters could move between it and the text unnoticed. */
function isBoundBy(personalHash: string | null, { salt, personal }: LedgerEntry): boolean {
  return salt?.length === 32 && personal !== null && sha256(salt + personal) === personalHash;
}
