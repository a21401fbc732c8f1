import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { shipped } from '../../src/platform/files/shipped.js';

/**
 * 128×64 and HEVC-coded, red on the left and blue on the right, with GPS tags. Made with heif-enc,
 * then given the `irot` property by which an iPhone asks for a quarter turn clockwise.
 */
export const HEIC = readFileSync(shipped('test/attachments/sideways.heic'));
export const PDF = Buffer.from('%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\n%%EOF');

export const picture = (width = 40, height = 20) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });

export const jpeg = (width = 40, height = 20) => picture(width, height).jpeg().toBuffer();
