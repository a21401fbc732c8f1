import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { Attachment } from '../../platform/attachments/attachment.entity.js';
import { Database } from '../../platform/database/database.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { loadHistory } from '../../platform/ledger/history.js';
import type { ByWithReason } from '../../platform/ledger/ledger-event.js';
import { loadStrikes, type Strike, type StrikeChange, struckAtAfter } from '../strikes/strikes.js';
import { FileMarked } from './case-files.events.js';

export type StoredFile = Attachment & { strike?: Strike };

/** A permit's plans and an enforcement case's exhibits. A spill's files come with its reports. */
@Injectable()
export class CaseFiles {
  constructor(private readonly database: Database) {}

  async list(caseId: string): Promise<StoredFile[]> {
    const { manager } = this.database;
    const order = { addedAt: 'ASC', name: 'ASC' } as const;
    const files = await manager.find(Attachment, { where: { caseId }, order, withDeleted: true });
    const struck = files.flatMap(({ struckAt }) => (struckAt ? caseId : []));
    const strikes = await loadStrikes(manager, struck);
    return files.map((it) => Object.assign(it, { strike: strikes.get(it.id) }));
  }

  async mark(file: CaseFile, id: string, change: StrikeChange, why: ByWithReason): Promise<void> {
    const { manager, id: caseId, now } = file;
    const found =
      isUUID(id) &&
      (await manager.findOne(Attachment, { where: { caseId, id }, withDeleted: true }));
    if (!found) throw new NotFoundError('This case has no such file.');
    await manager.update(Attachment, id, { struckAt: struckAtAfter(change, found, now) });
    const added = (await loadHistory(manager, caseId)).find((it) => it.data.attachment === id);
    file.record(FileMarked[change], { id, seq: added?.seq }, { ...why, name: found.name });
  }
}
