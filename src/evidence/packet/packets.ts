import { HttpStatus, Injectable, type StreamableFile } from '@nestjs/common';
import { CASEWORKERS, type Staff } from '../../accounts/staff.js';
import { Clock } from '../../clock/clock.js';
import { Database } from '../../database/database.js';
import { pdfOf } from '../../documents/pdf.js';
import { Duties } from '../../duties/duties.js';
import type { Link } from '../../ledger/chain.js';
import { linksOf } from '../../ledger/history.js';
import { Ledger } from '../../ledger/ledger.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { sha256 } from '../../text/secrets.js';
import { download } from '../../web/download.js';
import { YesOrNo } from '../../web/fields.js';
import { Refusal } from '../../web/refusal.js';
import { storedBytes, storedIds } from '../stored-bytes.js';
import { type ChainCopy, copyOf } from './chain-copy.js';
import { type Contents, rulesOf, type Subject } from './contents.js';
import { attachmentPath, EXPORTED, ledgerPath, lineOf, manifestOf, type Seal } from './format.js';
import { readMeOf } from './read-me.js';
import { timelinePaper } from './timeline-paper.js';
import { type PacketFile, zipOf } from './zip.js';

export class PacketQuery {
  @YesOrNo({ description: 'The public-records version: no personal details or attachments.' })
  redacted?: boolean;
}

@Injectable()
export class Packets {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly rulebook: Rulebook,
    private readonly duties: Duties,
    private readonly clock: Clock,
  ) {}

  /** The caller has found the case among this member of staff's own. */
  async download(subject: Subject, staff: Staff, redacted: boolean): Promise<StreamableFile> {
    if (!redacted && !CASEWORKERS.some((role) => role === staff.role)) {
      const message = `The ${staff.role} role may download only the public-records packet.`;
      throw Refusal.ofField('redacted', message, HttpStatus.FORBIDDEN);
    }
    const { manager } = this.database;
    const { id } = subject;
    const now = this.clock.now();
    const stored = await linksOf(manager, id);
    const duties = await this.duties.of(id);
    const others = [];
    for (const other of subject.linked) {
      others.push(copyOf(other, await linksOf(manager, other), redacted));
      duties.push(...(await this.duties.of(other)));
    }
    const town = this.rulebook.get(subject.town);
    const chains = [copyOf(id, stored, redacted), ...others];
    const documents = await documentsOf({ subject, town, redacted, now, chains, duties });

    const seal: Seal = {
      redacted,
      files: Object.fromEntries(documents.map(([path, content]) => [path, sha256(content)])),
      linked: others.map(({ head }) => head),
    };
    const sealed = copyOf(id, await this.recordExport(id, stored, seal, staff), redacted);

    const files: PacketFile[] = documents.map(([path, bytes]) => ({ path, read: () => [bytes] }));
    for (const chain of [sealed, ...others]) {
      files.push({ path: ledgerPath(chain.head.case), read: () => chain.links.map(lineOf) });
      if (!redacted) files.push(...(await this.attachmentsOf(chain)));
    }
    const heads = [sealed.head, ...seal.linked];
    const zip = zipOf(files, (hashes) => manifestOf(heads, redacted, hashes), now);
    const name = `${subject.kind.replaceAll(' ', '-')}-${id}-${redacted ? 'public-records' : 'evidence'}.zip`;
    return download(zip, 'application/zip', name);
  }

  /** The only step that locks the case. Returns the whole chain, which now ends with the seal. */
  private recordExport(id: string, read: Link[], seal: Seal, staff: Staff): Promise<Link[]> {
    return this.ledger.withCase(id, async (file) => {
      const since = await linksOf(file.manager, id, { after: read.at(-1)?.seq });
      file.record(EXPORTED, seal, { by: staff.name });
      return [...read, ...since, ...file.recorded];
    });
  }

  private async attachmentsOf({ head, attachments }: ChainCopy): Promise<PacketFile[]> {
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

async function documentsOf(contents: Contents): Promise<[string, string | Buffer][]> {
  const documents: [string, string | Buffer][] = [
    ['README.txt', readMeOf(contents)],
    ['timeline.pdf', await pdfOf(timelinePaper(contents))],
    ['rules.json', rulesOf(contents)],
  ];
  const letters = contents.redacted ? [] : (contents.subject.letters ?? []);
  for (const [index, { name, paper }] of letters.entries()) {
    documents.push([`letters/${index + 1}-${name}.pdf`, await pdfOf(paper)]);
  }
  return documents;
}
