import { z } from 'zod';
import type { Attached } from '../../../platform/ledger/chain-check.js';
import type { CaseHead, LedgerEntry } from '../../../platform/ledger/chain.js';

export const MANIFEST = 'manifest.json';
const FORMAT = 'spillway-evidence/1';

const head = z.object({ case: z.string(), length: z.int(), hash: z.string() });
/** Each file's SHA-256, by its path. */
const files = z.record(z.string(), z.string());

/** The attachments and personal parts that a full packet lacks, because they quote a private link. */
const leftOut = z.object({
  files: z.array(z.string()),
  entries: z.array(z.object({ case: z.string(), seq: z.int() })),
});
export type LeftOut = z.output<typeof leftOut>;

export const entriesOf = (caseId: string, { entries = [] }: Partial<LeftOut> = {}) =>
  new Set(entries.filter((entry) => entry.case === caseId).map(({ seq }) => seq));

/**
 * The data of the entry that records an export, with which the packet's own ledger ends. It binds
 * the rest of the packet to the chain, so mending the manifest does not hide a changed file.
 */
export const sealSchema = z.object({
  redacted: z.boolean(),
  files,
  linked: z.array(head),
  leftOut: leftOut.optional(),
});
export type Seal = z.output<typeof sealSchema>;

export const manifestSchema = z.object({
  format: z.literal(FORMAT),
  ledgers: z.tuple([head], head),
  files,
});

export const linkSchema = z.object({
  seq: z.int(),
  hash: z.string(),
  text: z.string(),
  salt: z.string().nullable(),
  personal: z.string().nullable(),
});

/** The packet's own case is the first of `heads`. */
export function writeManifest(heads: CaseHead[], redacted: boolean, hashes: Map<string, string>) {
  const ledgers = heads.map(({ case: id, length, hash }) => ({ case: id, length, hash }));
  const files = Object.fromEntries([...hashes].sort(([a], [b]) => (a < b ? -1 : 1)));
  return `${JSON.stringify({ format: FORMAT, redacted, ledgers, files }, null, 2)}\n`;
}

export function writeLine({ seq, hash, text, salt, personal }: LedgerEntry): string {
  return `${JSON.stringify({ seq, hash, text, salt, personal })}\n`;
}

export const ledgerPath = (caseId: string) => `ledger/${encodeURIComponent(caseId)}.jsonl`;

/** Not by the name that its sender gave it, which may be erased and may be anything. */
export function attachmentPath(caseId: string, { seq, type }: Attached): string {
  const extension =
    type === 'message/rfc822' ? 'eml' : (/^\w+\/([a-z\d]{2,4})$/.exec(type)?.[1] ?? 'bin');
  return `attachments/${encodeURIComponent(caseId)}/entry-${seq}.${extension}`;
}

/** Where the text of an attachment that is left out stands instead. */
export const copyPath = (attachment: string) => `${attachment}.txt`;
