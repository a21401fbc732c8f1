import { StreamableFile } from '@nestjs/common';
import type { Readable } from 'node:stream';

/** A file to be saved, never shown as a page of ours, whatever is in it. */
export function download(content: Buffer | Readable, type: string, name: string): StreamableFile {
  const encoded = encodeURIComponent(name.toWellFormed()).replace(/['()*]/g, '_');
  const disposition = `attachment; filename*=UTF-8''${encoded}`;
  return new StreamableFile(content as Buffer, { type, disposition });
}
