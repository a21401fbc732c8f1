import type { StorageEngine } from 'multer';
import { createWriteStream, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { unguessable } from '../text/secrets.js';
import type { Reservation } from './file-space.service.js';
import { LARGEST_FILE } from './read-file.js';

export const MOST_FILES = 20;
export const MOST_BYTES = 100 * 2 ** 20;

/** A file whose bytes were let go has `over`, the limit that it passed. */
export type Upload = Express.Multer.File & { over?: 'size' | 'total' | 'space' };

/**
 * Holds one request's files on disk, so that slow uploads take no memory. multer's own limits
 * would refuse the whole request, and the good files with it.
 */
export class Spool implements StorageEngine {
  private readonly paths: string[] = [];
  private kept = 0;

  constructor(
    private readonly reservation: Reservation,
    private readonly largest = LARGEST_FILE,
  ) {}

  _handleFile(
    _request: unknown,
    { stream }: Upload,
    done: (error: unknown, upload?: Partial<Upload>) => void,
  ): void {
    const path = join(tmpdir(), `spillway-upload-${unguessable()}`);
    const upload: Partial<Upload> = { path };
    if (this.paths.push(path) > MOST_FILES) upload.over = 'total';
    const disk = createWriteStream(path, { mode: 0o600 });
    pipeline(this.within(stream, upload), disk).then(() => done(null, upload), done);
  }

  /** `discard` removes them all, however the request ends. */
  _removeFile(_request: unknown, _upload: Upload, done: (error: null) => void): void {
    done(null);
  }

  discard(): void {
    for (const path of this.paths) rmSync(path, { force: true });
    this.reservation.release();
  }

  private async *within(stream: AsyncIterable<Buffer>, upload: Partial<Upload>) {
    let size = 0;
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > this.largest) upload.over = 'size';
      else if (this.kept + size > Math.max(MOST_BYTES, this.largest)) upload.over ??= 'total';
      else if (!upload.over && !this.reservation.take(chunk.length)) upload.over = 'space';
      if (!upload.over) yield chunk;
    }
    if (!upload.over) this.kept += size;
  }
}

export const NO_SPACE =
  'Spillway is short of storage space, so it is taking no files. Tell your IT contact.';
