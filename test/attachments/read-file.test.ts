import { expect, test } from '@jest/globals';
import sharp from 'sharp';
import { readFile } from '../../src/platform/attachments/read-file.js';
import { HEIC, picture } from './pictures.js';

test('a JPEG on its side with GPS tags is served upright, with no EXIF', async () => {
  const original = await picture()
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '42/1 8/1 53/1' } })
    .jpeg()
    .toBuffer();
  const { width, height, exif } = await sharp((await readFile('a', original)).shown).metadata();
  expect((await sharp(original).metadata()).exif).toBeDefined();
  expect([width, height, exif]).toEqual([20, 40, undefined]);
});

test("an iPhone's HEIC is served as a JPEG, turned once and the right way, with no EXIF", async () => {
  const { type, shown } = await readFile('IMG_0001.HEIC', HEIC);
  const { format, width, height, exif } = await sharp(shown).metadata();
  const [red, , blue] = await sharp(shown).raw().toBuffer();
  expect([type, format, width, height, exif]).toEqual(['image/heic', 'jpeg', 64, 128, undefined]);
  expect(red).toBeGreaterThan(blue + 200);
  expect([HEIC.includes('TestCam'), shown.includes('TestCam')]).toEqual([true, false]);
});

test('a HEIC cut short is no photo', async () => {
  expect((await readFile('a.heic', HEIC.subarray(0, 300))).shown).toBeNull();
});

test('a small file that would unpack to too many pixels is not unpacked', async () => {
  const original = await picture(8000, 7000).png({ compressionLevel: 1 }).toBuffer();
  expect((await readFile('a.png', original)).shown).toBeNull();
});
