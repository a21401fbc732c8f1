import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { In, IsNull } from 'typeorm';
import { Attachment } from '../../platform/attachments/attachment.entity.js';
import { Attachments } from '../../platform/attachments/attachments.service.js';
import { downloadStored, findStored } from '../../platform/attachments/download.js';
import type { ReadFile } from '../../platform/attachments/read-file.js';
import { readUploads } from '../../platform/attachments/read-uploads.js';
import { Database } from '../../platform/database/database.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { sha256 } from '../../platform/text/secrets.js';
import { done, type Result, refused } from './page/draft.entity.js';
import type { PartyView } from './party-views.service.js';
import { FileRemoved, FileAttachedAgain } from './responsible.events.js';
import { Submissions } from './submissions.service.js';

const MOST_FILES = 30;

export const NO_FILE_CHOSEN = {
  en: 'No file was chosen, so nothing was attached.',
  es: 'No eligió ningún archivo, así que no se adjuntó nada.',
};
const NO_SUCH_FILE = {
  en: 'Your record has no such file.',
  es: 'Su registro no tiene ese archivo.',
};

/** The photos and papers that go with a site record. */
@Injectable()
export class RecordFiles {
  constructor(
    private readonly database: Database,
    private readonly submissions: Submissions,
    private readonly attachments: Attachments,
  ) {}

  /** One result for each file that came with the request. */
  async attach(view: PartyView, request: Request): Promise<Result[]> {
    const uploads = await readUploads(request, 'photos-and-pdfs');
    const results: Result[] = [];
    if (uploads.read.length > 0) {
      await this.submissions.asResponsible(view, async (file) => {
        for (const read of uploads.read) results.push(await this.keep(file, view, read));
      });
    }
    return [...results, ...uploads.refused.map(({ message }) => refused(message, 'files'))];
  }

  async open({ spill, files }: PartyView, id: string) {
    if (!files.some((it) => it.id === id && !it.withdrawnAt)) throw new NotFoundError(NO_SUCH_FILE);
    return downloadStored(await findStored(this.database.manager, spill.reference, id));
  }

  /** It is not deleted: whoever caused a spill must not be able to destroy its evidence. */
  async remove(view: PartyView, id: string): Promise<Result> {
    const name = view.files.find((it) => it.id === id)?.name;
    if (name === undefined) throw new NotFoundError(NO_SUCH_FILE);
    await this.submissions.asResponsible(view, async (file) => {
      if (!(await file.manager.existsBy(Attachment, { id, withdrawnAt: IsNull() }))) return;
      await file.manager.update(Attachment, id, { withdrawnAt: file.now });
      file.record(FileRemoved, { attachment: id, link: view.link.id }, { name });
    });
    return done(
      `“${name}” was removed. Your record says so, and the town keeps its copy.`,
      `Se quitó “${name}”. Su registro lo indica, y el municipio conserva su copia.`,
    );
  }

  private async keep(file: CaseFile, { link, linkIds }: PartyView, read: ReadFile) {
    const { name } = read;
    const all = await file.manager.findBy(Attachment, { caseId: file.id, linkId: In(linkIds) });
    const hash = sha256(read.original);
    const twin = all.find((it) => it.sha256 === hash);
    if (twin && !twin.withdrawnAt && twin.name !== name) {
      return done(
        `“${name}” is already attached, as “${twin.name}”.`,
        `“${name}” ya está adjunto, como “${twin.name}”.`,
      );
    }
    if (all.filter((it) => it !== twin && !it.withdrawnAt).length >= MOST_FILES) {
      const message = {
        en: `“${name}” is past the limit of ${MOST_FILES} files for a record, so it was not added.`,
        es: `“${name}” supera el límite de ${MOST_FILES} archivos por registro, así que no se agregó.`,
      };
      return refused(message, 'files');
    }
    if (!twin) await this.attachments.add(file, read, null, link.id);
    else if (twin.withdrawnAt) {
      await file.manager.update(Attachment, twin.id, { withdrawnAt: null });
      file.record(FileAttachedAgain, { attachment: twin.id, link: link.id }, { name: twin.name });
    }
    return done(`“${name}” was attached.`, `Se adjuntó “${name}”.`);
  }
}
