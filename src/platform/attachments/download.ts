import { isUUID } from 'class-validator';
import type { EntityManager } from 'typeorm';
import { NotFoundError } from '../errors/domain-error.js';
import { download } from '../web/download.js';
import { Attachment } from './attachment.entity.js';

/** One that was struck out is only for staff. */
export async function findStored(
  manager: EntityManager,
  caseId: string,
  id: string,
  { withDeleted = false } = {},
) {
  const select = { id: true, name: true, type: true, original: true, shown: true };
  const file =
    isUUID(id) &&
    (await manager.findOne(Attachment, { where: { caseId, id }, select, withDeleted }));
  if (!file) throw new NotFoundError('This case has no such file.');
  return file;
}

/** A photo leaves as its served copy, which does not say where it was taken. */
export function downloadStored(file: Pick<Attachment, 'name' | 'type' | 'original' | 'shown'>) {
  return file.shown
    ? download(file.shown, 'image/jpeg', `${file.name.replace(/\.\w+$/, '')}.jpg`)
    : download(file.original, file.type, file.name);
}
