import { ChainCheck, Fault, parsedAs } from '../../../platform/ledger/chain-check.js';
import type { CaseHead } from '../../../platform/ledger/chain.js';
import { EvidenceExported } from '../evidence.events.js';
import {
  attachmentPath,
  entriesOf,
  ledgerPath,
  linkSchema,
  MANIFEST,
  manifestSchema,
  type Seal,
  sealSchema,
  writeLine,
  writeManifest,
} from '../packet/format.js';
import { hashStream } from '../stored-bytes.js';
import { Archive } from './archive.js';
import { Verdict } from './verdict.js';

export async function verifyPacket(path: string, digest?: CaseHead[]): Promise<string> {
  const archive = await Archive.open(path);
  try {
    return await verify(archive, digest);
  } finally {
    archive.close();
  }
}

/** The manifest only says where to start. What the packet should hold is read from its ledger. */
async function verify(archive: Archive, digest: CaseHead[] | undefined): Promise<string> {
  const written = await archive.readText(MANIFEST);
  const manifest = parsedAs(manifestSchema, written);
  if (!manifest) throw new Fault(MANIFEST, 'it was altered, or is not that of an evidence packet.');
  const [head] = manifest.ledgers;
  const own = await readChain(archive, head, MANIFEST, digest);
  const seal =
    own.last?.type === EvidenceExported.type ? sealSchema.safeParse(own.last.data).data : undefined;
  if (!seal) throw own.fault(head.length + 1, 'it was removed. A packet ends with its own export.');

  const checks = [own];
  for (const linked of seal.linked) {
    if (checks.some(({ caseId }) => caseId === linked.case))
      throw own.fault(head.length, 'it lists a case twice.');
    checks.push(await readChain(archive, linked, 'the record of the export', digest));
  }
  for (const check of seal.redacted ? [] : checks)
    check.requirePersonalParts(entriesOf(check.caseId, seal.leftOut));

  const hashes = await checkFiles(archive, seal, checks, manifest.files);
  if (writeManifest([head, ...seal.linked], seal.redacted, hashes) !== written)
    throw new Fault(MANIFEST, 'it was altered.');

  const verdict = new Verdict();
  for (const check of checks) verdict.count(check, !seal.redacted);
  const name = `The ${seal.redacted ? 'public-records' : 'full'} packet of ${head.case}`;
  const found = verdict.on(name, digest ? countCompared(checks, digest) : 0);
  if (!seal.leftOut) return found;
  const { files, entries } = seal.leftOut;
  return `${found}\nLeft out for quoting a private link, and so not checked: attachments: ${files.length}, personal parts: ${entries.length}.`;
}

async function readChain(
  archive: Archive,
  head: CaseHead,
  source: string,
  digest: CaseHead[] = [],
) {
  const path = ledgerPath(head.case);
  if (!archive.paths.includes(path))
    throw new Fault(path, `it is missing from the packet, though ${source} names its case.`);
  const check = new ChainCheck(
    head.case,
    digest.filter((digested) => digested.case === head.case),
  );
  try {
    for await (const line of archive.linesOf(path)) {
      const link = parsedAs(linkSchema, line);
      if (link && writeLine(link) === line) check.add(link);
      else throw check.fault(check.head.length + 1, 'its line was altered.');
    }
    check.requireEndAt(head, source);
  } catch (error) {
    throw error instanceof Fault && !error.message.startsWith(path)
      ? new Fault(path, error.message)
      : error;
  }
  return check;
}

async function checkFiles(
  archive: Archive,
  seal: Seal,
  checks: ChainCheck[],
  listed: Record<string, string>,
): Promise<Map<string, string>> {
  const hashes = new Map(Object.entries(seal.files));
  for (const { caseId, attachments } of seal.redacted ? [] : checks) {
    for (const file of attachments.values()) hashes.set(attachmentPath(caseId, file), file.sha256);
  }
  for (const path of seal.leftOut?.files ?? []) hashes.delete(path);
  for (const [path, hash] of hashes) {
    if ((await hashStream(archive.bytesOf(path))) !== hash)
      throw new Fault(path, 'it was altered.');
  }
  for (const path of checks.map(({ caseId }) => ledgerPath(caseId))) {
    hashes.set(path, await hashStream(archive.bytesOf(path)));
    if (hashes.get(path) !== listed[path]) throw new Fault(path, `it does not match ${MANIFEST}.`);
  }
  const added = archive.paths.find((path) => path !== MANIFEST && !hashes.has(path));
  if (added !== undefined) throw new Fault(added, 'it was added to the packet.');
  return hashes;
}

/** A digest that cannot vouch for the packet's own case must not seem to have done so. */
function countCompared(checks: ChainCheck[], digest: CaseHead[]): number {
  let compared = 0;
  for (const [index, check] of checks.entries()) {
    const heads = digest.filter((head) => head.case === check.caseId);
    const within = heads.filter(({ length }) => length <= check.head.length);
    compared += within.length;
    if (index > 0 || within.length > 0) continue;
    if (heads.length === 0)
      throw new Fault(`Case ${check.caseId}`, 'the digest does not list it. Use one that does.');
    throw check.fault(
      check.head.length + 1,
      'it is in the digest but not the packet, which was cut short or is older than the digest. Use an earlier digest or a newer packet.',
    );
  }
  return compared;
}
