// Whoever has a private link can act as its holder, and a saved e-mail or a PDF may quote one.
import pLimit from 'p-limit';
import type { EntityManager } from 'typeorm';
import { isCaseworker, type Staff } from '../auth/staff.js';
import { ForbiddenError } from '../errors/domain-error.js';
import { isolated } from '../files/isolated.js';
import { UnreadableFile } from '../files/unreadable-file.js';
import { downloadStored, findStored } from './download.js';
import type { copyIfLinked } from './file-text.js';
import { EMAIL_TYPE, PHOTO_TYPES } from './read-file.js';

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
  const file = await findStored(manager, caseId, id, { withDeleted: true });
  if (isCaseworker(staff) || file.shown || PHOTO_TYPES.test(file.type)) return downloadStored(file);
  if (file.type === EMAIL_TYPE)
    throw new ForbiddenError(`The ${staff.role} role may not download a saved e-mail.`);
  if ((await findStandIn(file.original)) === null) return downloadStored(file);
  throw new ForbiddenError(
    `This file may quote a private link, so the ${staff.role} role may not download it.`,
  );
}
