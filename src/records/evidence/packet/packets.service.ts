import { Injectable } from '@nestjs/common';
import { CASE_KINDS, CaseKind } from '../../../cases/case.entity.js';
import { Cases } from '../../../cases/cases.service.js';
import { Duties } from '../../../cases/duties/duties.service.js';
import { CASEWORKERS, type Staff } from '../../../platform/auth/staff.js';
import { Clock } from '../../../platform/clock/clock.js';
import { Database } from '../../../platform/database/database.js';
import { renderPdf } from '../../../platform/documents/pdf.js';
import { ForbiddenError } from '../../../platform/errors/domain-error.js';
import type { LedgerEntry } from '../../../platform/ledger/chain.js';
import { loadEntries } from '../../../platform/ledger/history.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { download } from '../../../platform/web/download.js';
import { YesOrNo } from '../../../platform/web/fields.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { EvidenceExported } from '../evidence.events.js';
import { storedBytes, storedIds } from '../stored-bytes.js';
import { type ChainCopy, copyChain } from './chain-copy.js';
import { type Contents, copyRules } from './contents.js';
import { attachmentPath, ledgerPath, type Seal, writeLine, writeManifest } from './format.js';
import { writeReadMe } from './read-me.js';
import { timelinePaper } from './timeline-paper.js';
import { type PacketFile, writeZip } from './zip.js';

export class PacketQuery {
  @YesOrNo({ description: 'The public-records version: no personal details or attachments.' })
  redacted?: boolean;
}

@Injectable()
export class Packets {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly cases: Cases,
    private readonly rulebook: Rulebook,
    private readonly duties: Duties,
    private readonly clock: Clock,
  ) {}

  async download(kind: CaseKind, id: string, staff: Staff, { redacted = false }: PacketQuery) {
    const found = await this.cases.find(kind, id, staff);
    const { linked = [], letters } = await this.cases.typeFor(found).documents(found);
    const subject = { ...found, noun: CASE_KINDS[kind].noun, letters };
    if (!redacted && !CASEWORKERS.some((role) => role === staff.role)) {
      const message = `The ${staff.role} role may download only the public-records packet.`;
      throw new ForbiddenError([{ field: 'redacted', message }]);
    }
    const { manager } = this.database;
    await this.cases.refresh(id, ...linked);
    const now = this.clock.now();
    const stored = await loadEntries(manager, id);
    const duties = await this.duties.of(id);
    const others = [];
    for (const other of linked) {
      others.push(copyChain(other, await loadEntries(manager, other), redacted));
      duties.push(...(await this.duties.of(other)));
    }
    const town = this.rulebook.get(subject.town);
    const chains = [copyChain(id, stored, redacted), ...others];
    const documents = await collectDocuments({ subject, town, redacted, now, chains, duties });

    const seal: Seal = {
      redacted,
      files: Object.fromEntries(documents.map(([path, content]) => [path, sha256(content)])),
      linked: others.map(({ head }) => head),
    };
    const sealed = copyChain(id, await this.recordExport(id, stored, seal, staff), redacted);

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
  const letters = contents.redacted ? [] : (contents.subject.letters ?? []);
  for (const [index, { name, paper }] of letters.entries()) {
    documents.push([`letters/${index + 1}-${name}.pdf`, await renderPdf(paper)]);
  }
  return documents;
}
