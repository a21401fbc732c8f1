import { fileTypeFromBuffer } from 'file-type';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import sharp, { type Sharp } from 'sharp';
import { shipped } from '../files/shipped.js';

export const LARGEST_FILE = 25 * 2 ** 20;
const LONGEST_SIDE = 2048;
/** A plain JPEG shrinks as it is read. Any other picture may be held whole, so it gets less. */
const MOST_JPEG_PIXELS = 210_000_000;
const MOST_PIXELS = 52_000_000;
const LONGEST_DECODE_MS = 60_000;
export const PHOTO_TYPES = /^image\/(jpeg|png|webp|gif|avif|tiff|hei[cf](-sequence)?)$/;

const oneAtATime = pLimit(1);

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
    ? await oneAtATime(servedCopy, original, type).catch(() => null)
    : null;
  return { name, type, original, shown };
}

/** sharp writes no EXIF unless it is asked to. */
async function servedCopy(original: Buffer, type: string): Promise<Buffer> {
  const image = type.startsWith('image/hei') ? await fromIphone(original) : await upright(original);
  return image
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg()
    .toBuffer();
}

async function upright(original: Buffer): Promise<Sharp> {
  const { format, isProgressive } = await sharp(original).metadata();
  const limitInputPixels = format === 'jpeg' && !isProgressive ? MOST_JPEG_PIXELS : MOST_PIXELS;
  // Some phones write JPEGs that draw a warning and are otherwise sound.
  return sharp(original, { autoOrient: true, limitInputPixels, failOn: 'error' });
}

/** sharp ships without HEVC. The decoder that has it blocks its thread, so it gets its own. */
async function fromIphone(original: Buffer): Promise<Sharp> {
  const worker = new Worker(shipped('dist/src/platform/attachments/heic-worker.js'), {
    workerData: { original, mostPixels: MOST_PIXELS },
  });
  try {
    const signal = AbortSignal.timeout(LONGEST_DECODE_MS);
    const [{ width, height, data }] = (await once(worker, 'message', { signal })) as [Pixels];
    return sharp(Buffer.from(data.buffer), { raw: { width, height, channels: 4 } });
  } finally {
    await worker.terminate();
  }
}

interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}
