import { Injectable } from '@nestjs/common';
import { CaseRecords, toPublic } from './case-records.service.js';
import { CaseKind } from '../../../cases/case.entity.js';
import { Cases } from '../../../cases/cases.service.js';
import { isCaseworker, type Staff } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import type { Paper } from '../../../platform/documents/paper.js';
import { renderPdf } from '../../../platform/documents/pdf.js';
import { ForbiddenError } from '../../../platform/errors/domain-error.js';
import type { LedgerEntry } from '../../../platform/ledger/chain.js';
import { loadEntries } from '../../../platform/ledger/history.js';
import { Ledger } from '../../../platform/ledger/ledger.service.js';
import { withoutPrivateLinksIn } from '../../../platform/text/private-links.js';
import { sha256 } from '../../../platform/text/secrets.js';
import { download } from '../../../platform/web/download.js';
import { YesOrNo } from '../../../platform/web/fields.js';
import { EvidenceExported } from '../evidence.events.js';
import { storedBytes, storedIds } from '../stored-bytes.js';
import { type ChainCopy, copyChain, withoutPersonalParts } from './chain-copy.js';
import { type Contents, copyRules } from './contents.js';
import {
  attachmentPath,
  copyPath,
  entriesOf,
  ledgerPath,
  type Seal,
  writeLine,
  writeManifest,
} from './format.js';
import { copyFiles, listLeftOut } from './left-out.js';
import { writeReadMe } from './read-me.js';
import { timelinePaper } from './timeline-paper.js';
import { type PacketFile, writeZip } from './zip.js';

export class PacketQuery {
  @YesOrNo({
    description: 'The public-records version: the facts, less private details and attachments.',
  })
  redacted?: boolean;

  @YesOrNo({
    description: 'Also what quotes a private link, which still works for whoever has the packet.',
  })
  originals?: boolean;
}

@Injectable()
export class Packets {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly cases: Cases,
    private readonly records: CaseRecords,
  ) {}

  async download(kind: CaseKind, id: string, staff: Staff, query: PacketQuery) {
    const { redacted = false, originals = false } = query;
    const found = await this.cases.find(kind, id, staff);
    if (!redacted && !isCaseworker(staff)) {
      const message = `The ${staff.role} role may download only the public-records packet.`;
      throw new ForbiddenError([{ field: 'redacted', message }]);
    }
    const record = await this.records.read(found);
    const { chains } = record.whole;
    const copies = redacted || originals ? null : await copyFiles(this.database.manager, chains);
    const findLeftOut = (within: ChainCopy[]) => (copies ? listLeftOut(within, copies) : undefined);
    const contents = redacted
      ? toPublic(record)
      : { ...record.whole, leftOut: findLeftOut(chains) };
    const { subject, now } = contents;
    const others = contents.chains.slice(1);
    const documents = await collectDocuments(contents, originals && !redacted);
    for (const [path, text] of copies ?? []) if (text) documents.push([copyPath(path), text]);

    const hashes = Object.fromEntries(documents.map(([path, content]) => [path, sha256(content)]));
    const { own, seal } = await this.recordExport(id, chains[0]?.links ?? [], staff, (latest) => ({
      redacted,
      files: hashes,
      linked: others.map(({ head }) => head),
      leftOut: findLeftOut([latest, ...others]),
    }));

    const files: PacketFile[] = documents.map(([path, bytes]) => ({ path, read: () => [bytes] }));
    for (const chain of [own, ...others]) {
      const only = redacted ? undefined : entriesOf(chain.head.case, seal.leftOut);
      const { links } = withoutPersonalParts(chain, only);
      files.push({ path: ledgerPath(chain.head.case), read: () => links.map(writeLine) });
      if (!redacted) files.push(...(await this.collectAttachments(chain, seal)));
    }
    const heads = [own.head, ...seal.linked];
    const zip = writeZip(files, (hashes) => writeManifest(heads, redacted, hashes), now);
    const name = `${subject.noun.replaceAll(' ', '-')}-${id}-${redacted ? 'public-records' : 'evidence'}.zip`;
    return download(zip, 'application/zip', name);
  }

  /** The only step that locks the case. Its chain may have grown since it was `read`, and now ends with the seal. */
  private recordExport(
    id: string,
    read: LedgerEntry[],
    staff: Staff,
    sealFor: (latest: ChainCopy) => Seal,
  ) {
    return this.ledger.withCase(id, async (file) => {
      const since = await loadEntries(file.manager, id, { after: read.at(-1)?.seq });
      const seal = sealFor(copyChain(id, [...read, ...since]));
      file.record(EvidenceExported, seal, { by: staff.name });
      return { own: copyChain(id, [...read, ...since, ...file.recorded]), seal };
    });
  }

  private async collectAttachments({ head, attachments }: ChainCopy, { leftOut }: Seal) {
    const { manager } = this.database;
    const stored = new Set(await storedIds(manager, head.case));
    return attachments
      .filter(({ attachment }) => stored.has(attachment))
      .map((attached) => ({
        path: attachmentPath(head.case, attached),
        read: () => storedBytes(manager, attached.attachment),
      }))
      .filter(({ path }) => !leftOut?.files.includes(path));
  }
}

async function collectDocuments(contents: Contents, withLinks: boolean) {
  const print = (paper: Paper) => renderPdf(withLinks ? paper : withoutPrivateLinksIn(paper));
  const documents: [string, string | Buffer][] = [
    ['README.txt', writeReadMe(contents)],
    ['timeline.pdf', await print(timelinePaper(contents))],
    ['rules.json', copyRules(contents)],
  ];
  const { letters = [] } = contents.subject;
  for (const [index, { name, paper }] of letters.entries()) {
    documents.push([`letters/${index + 1}-${name}.pdf`, await print(paper)]);
  }
  return documents;
}
