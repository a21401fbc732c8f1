import { expect, test } from '@jest/globals';
import { readdirSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HEIC, jpeg, PDF, picture } from '../attachments/pictures.js';
import { refused } from '../support/refusal.js';
import { pathOf, useWorld } from '../support/world.js';

const world = useWorld();
const names = async () =>
  (await world.sql('SELECT name FROM attachments')).map(({ name }) => name).sort();
const spooledSizes = () =>
  readdirSync(tmpdir())
    .filter((name) => name.startsWith('spillway-upload-'))
    .map((name) => statSync(join(tmpdir(), name), { throwIfNoEntry: false })?.size);

function upload({ receiptUrl }, files) {
  const request = world.http.post(pathOf(receiptUrl));
  for (const [filename, bytes] of Object.entries(files))
    request.attach('photos', bytes, { filename });
  return request;
}

test('photos join the report under their own names, and are served from its receipt', async () => {
  const spill = await world.report();
  const files = {
    'desagüe 😀.jpg': await jpeg(),
    'IMG_1.HEIC': HEIC,
    'converted.heic': await picture().png().toBuffer(),
  };
  await upload(spill, files).accept('html').expect(303);

  expect(await names()).toEqual(Object.keys(files).sort());
  const { text } = await world.http.get(pathOf(spill.receiptUrl));
  const links = [...text.matchAll(/<img src="(\/photos\/\w+)"/g)].map(([, link]) => link);
  expect(links).toHaveLength(3);
  for (const link of links)
    await world.http.get(link).expect(200).expect('Content-Type', 'image/jpeg');
});

test('each bad file is refused by its name, and the good ones on either side stay', async () => {
  const spill = await world.report();
  const { body } = await upload(spill, {
    'first.jpg': await jpeg(41),
    'huge.jpg': Buffer.concat([await jpeg(), Buffer.alloc(25 * 2 ** 20)]),
    'letter.jpg': PDF,
    'drawing.png': Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'),
    'empty.jpg': Buffer.alloc(0),
    'cut.jpg': (await jpeg(900, 900)).subarray(0, 1000),
    'photo.pdf': await jpeg(43),
    'last.jpg': await jpeg(42),
  }).expect(400);

  expect(body.errors.map(({ message }) => message.split(',')[0])).toEqual([
    '“huge.jpg” is over the limit of 25 MB',
    '“letter.jpg” is not a photo',
    '“drawing.png” is not a photo',
    '“empty.jpg” is not a photo',
    '“cut.jpg” is damaged or has too many pixels',
    '“photo.pdf” is not the kind of file that its name says',
  ]);
  expect(await names()).toEqual(['first.jpg', 'last.jpg']);
});

test('an upload leaves nothing in the temporary folder', async () => {
  // Other tests share the folder, so this file is known by its size.
  await upload(await world.report(), { 'a.jpg': Buffer.alloc(12_347) }).expect(
    refused(400, { photos: 'is not a photo' }),
  );
  expect(spooledSizes()).not.toContain(12_347);
});

test("with scripts off, a refusal is the receipt, in the report's language", async () => {
  const spill = await world.report({ language: 'es' });
  const { text } = await upload(spill, { '<b>.jpg': PDF }).accept('html').expect(400);
  expect(text).toMatch(/Tenemos su reporte[^]*“&lt;b>.jpg” no es una foto/);
});

test('a report takes ten photos even from uploads at once, and a retry counts once', async () => {
  const spill = await world.report();
  const send = async (n) => upload(spill, { [`${n}.jpg`]: await jpeg(40 + n) });
  const replies = await Promise.all(Array.from({ length: 11 }, (_, n) => send(n)));

  const turnedAway = replies.filter(({ status }) => status !== 201);
  expect(turnedAway.map(({ body }) => body.detail)).toEqual([
    expect.stringMatching(/\.jpg” is past the limit of 10 photos/),
  ]);
  expect((await send(replies.findIndex(({ status }) => status === 201))).status).toBe(201);
  expect(await names()).toHaveLength(10);
});

test('one source may upload 40 times in ten minutes, and can still report', async () => {
  const spill = await world.report();
  const files = { 'a.jpg': await jpeg() };
  for (let sent = 0; sent < 40; sent += 1) await upload(spill, files).expect(201);
  await upload(spill, files).expect(refused(429, 'Too many photos'));
  await world.http
    .post('/report')
    .type('form')
    .send({ town: 'chicopee', location: 'x' })
    .expect(303);
  await world.jump('10m');
  await upload(spill, files).expect(201);
});

test('a wrong link or a broken upload is refused, and keeps nothing', async () => {
  await upload({ receiptUrl: '/receipt/wrong' }, { 'a.jpg': await jpeg() }).expect(
    refused(404, 'No receipt has this link'),
  );
  const cut = '--x\r\nContent-Disposition: form-data; name="photos"; filename="a.jpg"\r\n\r\nabc';
  const { receiptUrl } = await world.report();
  await world.http
    .post(pathOf(receiptUrl))
    .type('multipart/form-data; boundary=x')
    .send(cut)
    .expect(refused(400, { photos: 'could not be read' }));
  expect(await names()).toEqual([]);
});
