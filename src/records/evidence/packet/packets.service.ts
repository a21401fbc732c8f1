import { Injectable } from '@nestjs/common';
import { CaseRecords, toPublic } from './case-records.service.js';
import { CaseKind } from '../../../cases/case.entity.js';
import { Cases } from '../../../cases/cases.service.js';
import { isCaseworker, type Staff } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { renderPdf } from '../../../platform/documents/pdf.js';
import { ForbiddenError } from '../../../platform/errors/domain-error.js';
import type { LedgerEntry } from '../../../platform/ledger/chain.js';
import { loadEntries } from '../../../platform/ledger/history.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { download } from '../../../platform/web/download.js';
import { YesOrNo } from '../../../platform/web/fields.js';
import { EvidenceExported } from '../evidence.events.js';
import { storedBytes, storedIds } from '../stored-bytes.js';
import { type ChainCopy, copyChain, withoutPersonalParts } from './chain-copy.js';
import { type Contents, copyRules } from './contents.js';
import { attachmentPath, ledgerPath, type Seal, writeLine, writeManifest } from './format.js';
import { writeReadMe } from './read-me.js';
import { timelinePaper } from './timeline-paper.js';
import { type PacketFile, writeZip } from './zip.js';

export class PacketQuery {
  @YesOrNo({
    description: 'The public-records version: the facts, less private details and attachments.',
  })
  redacted?: boolean;
}

@Injectable()
export class Packets {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly cases: Cases,
    private readonly records: CaseRecords,
  ) {}

  async download(kind: CaseKind, id: string, staff: Staff, { redacted = false }: PacketQuery) {
    const found = await this.cases.find(kind, id, staff);
    if (!redacted && !isCaseworker(staff)) {
      const message = `The ${staff.role} role may download only the public-records packet.`;
      throw new ForbiddenError([{ field: 'redacted', message }]);
    }
    const record = await this.records.read(found);
    const contents = redacted ? toPublic(record) : record.whole;
    const { subject, now } = contents;
    const others = contents.chains.slice(1);
    const documents = await collectDocuments(contents);

    const seal: Seal = {
      redacted,
      files: Object.fromEntries(documents.map(([path, content]) => [path, sha256(content)])),
      linked: others.map(({ head }) => head),
    };
    const stored = record.whole.chains[0]?.links ?? [];
    const whole = copyChain(id, await this.recordExport(id, stored, seal, staff));
    const sealed = redacted ? withoutPersonalParts(whole) : whole;

    const files: PacketFile[] = documents.map(([path, bytes]) => ({ path, read: () => [bytes] }));
    for (const chain of [sealed, ...others]) {
      files.push({ path: ledgerPath(chain.head.case), read: () => chain.links.map(writeLine) });
      if (!redacted) files.push(...(await this.collectAttachments(chain)));
    }
    const heads = [sealed.head, ...seal.linked];
    const zip = writeZip(files, (hashes) => writeManifest(heads, redacted, hashes), now);
    const name = `${subject.noun.replaceAll(' ', '-')}-${id}-${redacted ? 'public-records' : 'evidence'}.zip`;
    return download(zip, 'application/zip', name);
  }

  /** The only step that locks the case. Returns the whole chain, which now ends with the seal. */
  private recordExport(
    id: string,
    read: LedgerEntry[],
    seal: Seal,
    staff: Staff,
  ): Promise<LedgerEntry[]> {
    return this.ledger.withCase(id, async (file) => {
      const since = await loadEntries(file.manager, id, { after: read.at(-1)?.seq });
      file.record(EvidenceExported, seal, { by: staff.name });
      return [...read, ...since, ...file.recorded];
    });
  }

  private async collectAttachments({ head, attachments }: ChainCopy): Promise<PacketFile[]> {
    const { manager } = this.database;
    const stored = new Set(await storedIds(manager, head.case));
    return attachments
      .filter(({ attachment }) => stored.has(attachment))
      .map((attached) => ({
        path: attachmentPath(head.case, attached),
        read: () => storedBytes(manager, attached.attachment),
      }));
  }
}

async function collectDocuments(contents: Contents): Promise<[string, string | Buffer][]> {
  const documents: [string, string | Buffer][] = [
    ['README.txt', writeReadMe(contents)],
    ['timeline.pdf', await renderPdf(timelinePaper(contents))],
    ['rules.json', copyRules(contents)],
  ];
  const { letters = [] } = contents.subject;
  for (const [index, { name, paper }] of letters.entries()) {
    documents.push([`letters/${index + 1}-${name}.pdf`, await renderPdf(paper)]);
  }
  return documents;
}
