import { fileTypeFromBuffer } from 'file-type';
import pLimit from 'p-limit';
import { isolated } from '../files/isolated.js';
import type { servedCopy } from './served-copy.js';

export const LARGEST_FILE = 25 * 2 ** 20;
export const EMAIL_TYPE = 'message/rfc822';
export const PHOTO_TYPES = /^image\/(jpeg|png|webp|gif|avif|tiff|hei[cf](-sequence)?)$/;

const oneAtATime = pLimit(1);
const makeCopy = isolated<typeof servedCopy>('platform/attachments/served-copy.js', 'servedCopy', {
  seconds: 60,
});

export interface ReadFile {
  name: string;
  type: string;
  original: Buffer;
  /** Null where the file is no photo that can be read. */
  shown: Buffer | null;
}

/** Slow for a large photo, so it is done before any transaction opens. */
export async function readFile(name: string, original: Buffer): Promise<ReadFile> {
  const type = (await fileTypeFromBuffer(original))?.mime ?? 'application/octet-stream';
  const shown = PHOTO_TYPES.test(type)
    ? await oneAtATime(() => makeCopy(original, type)).catch(() => null)
    : null;
  return { name, type, original, shown };
}
