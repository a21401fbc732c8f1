// Whoever has a private link can act as its holder, and a saved e-mail or a PDF may quote one.
import pLimit from 'p-limit';
import type { EntityManager } from 'typeorm';
import { isCaseworker, type Staff } from '../auth/staff.js';
import { ForbiddenError } from '../errors/domain-error.js';
import { isolated } from '../files/isolated.js';
import { UnreadableFile } from '../files/unreadable-file.js';
import { Attachment } from './attachment.entity.js';
import { toDownload } from './download.js';
import type { copyIfLinked } from './file-text.js';
import { PHOTO_TYPES } from './read-file.js';

const MODULE = 'platform/attachments/file-text.js';
const copy = isolated<typeof copyIfLinked>(MODULE, 'copyIfLinked', { seconds: 60 });
const oneAtATime = pLimit(1);

/** The text that can stand in for a file, or null if it quotes no private link. */
export function findStandIn(bytes: Buffer): Promise<string | null> {
  return oneAtATime(() => copy(bytes)).catch((error: unknown) => {
    if (error instanceof UnreadableFile) return 'It was too large or too slow to read.';
    throw error;
  });
}

export async function toStaffDownload(
  manager: EntityManager,
  caseId: string,
  id: string,
  staff: Staff,
) {
  const found = await toDownload(manager, caseId, id, { withDeleted: true });
  const { type = '' } = found.options;
  if (isCaseworker(staff) || PHOTO_TYPES.test(type)) return found;
  if (type === 'message/rfc822')
    throw new ForbiddenError(`The ${staff.role} role may not download a saved e-mail.`);
  const stored = { where: { id }, select: { id: true, original: true }, withDeleted: true };
  const { original } = await manager.findOneOrFail(Attachment, stored);
  if ((await findStandIn(original)) === null) return found;
  throw new ForbiddenError(
    `This file may quote a private link, so the ${staff.role} role may not download it.`,
  );
}
