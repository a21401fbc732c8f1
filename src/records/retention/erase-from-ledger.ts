import { In } from 'typeorm';
import { Attachment } from '../../platform/attachments/attachment.entity.js';
import type { CaseFile } from '../../platform/ledger/case-file.js';
import { ErasureNote, PersonalErased } from './retention.events.js';

/** Deletes personal parts and files, and lists them on the chain so that a verifier expects the gaps. */
export async function eraseFromLedger(
  file: CaseFile,
  gone: { entries: number[]; attachments: string[] },
  personal?: ErasureNote,
): Promise<void> {
  const { manager, id } = file;
  await manager.query('DELETE FROM ledger_personal WHERE case_id = $1 AND seq = ANY ($2)', [
    id,
    gone.entries,
  ]);
  await manager.delete(Attachment, { caseId: id, id: In(gone.attachments) });
  file.record(PersonalErased, gone, personal);
}
