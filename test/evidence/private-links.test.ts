import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Readable } from 'node:stream';
import { text as readText } from 'node:stream/consumers';
import { written } from '../../src/exchange/exports/formats.js';
import { renderPdf } from '../../src/platform/documents/pdf.js';
import { withoutPrivateLinks } from '../../src/platform/text/private-links.js';
import { sha256 } from '../../src/platform/text/secrets.js';
import { verifyPacket } from '../../src/records/evidence/verify/packet.js';
import { plainCase } from '../enforcement/support.js';
import { compose, CONFIRMATION, PDF, replyTo, ROSA, useMailbox } from '../mailbox/support.js';
import { fetchPdf, wordsIn } from '../support/pdf.js';
import { refused } from '../support/refusal.js';
import { filled, routesOf } from '../support/routes.js';
import { useWorld } from '../support/world.js';
import { packetOf, tamper, unzipped, zipped } from './files.js';

const world = useWorld();
const box = useMailbox(world);
const TOKEN = '0123456789abcdef0123456789abcdef';
const LINK = `https://spills.example.gov/yours/${TOKEN}`;
const verify = async (files) => verifyPacket(await zipped(Object.entries(files)));
const attachmentsIn = (files) => Object.keys(files).filter((it) => it.startsWith('attachments/'));
const printed = (text) =>
  renderPdf({
    title: '',
    letterhead: ['Outlook'],
    footer: '',
    date: '2026-11-25T14:20:00Z',
    blocks: [{ text }],
  });

const drop = ({ reference }, raw, as = 'correspondence') =>
  world
    .staff('post', `/api/v1/spills/${reference}/mail`)
    .field({ as })
    .attach('email', Buffer.from(raw), 'reply.eml')
    .expect(201);

/** With nothing left that could break a token in two. */
async function squeezed(files) {
  const texts = Object.entries(files).map(([path, bytes]) =>
    path.endsWith('.pdf') ? wordsIn(bytes) : String(bytes),
  );
  return (await Promise.all(texts)).join('').replace(/=\r\n|[\s>]/g, '');
}

async function expectNoToken(files) {
  const rows = await world.sql(`
    SELECT token FROM private_links UNION SELECT token FROM firm_links
    UNION SELECT receipt_token FROM reports`);
  const acks = JSON.stringify(world.receivers.received).match(/(?<=\/ack\/)\w{32}/g);
  const text = await squeezed(files);
  const tokens = [...rows.map(({ token }) => token), ...acks];
  expect(tokens.filter((token) => text.includes(token))).toEqual([]);
}

test('nothing that leaves the town has a link that a reply or a note quoted', async () => {
  await world.loadContacts();
  const { spill, reminder } = await box.phoned({ facility: { kind: 'commercial' } });
  const text = `${CONFIRMATION}\n\nAm 25.11. schrieb Spillway:\n${reminder.text}`;
  const raw = await compose(replyTo(reminder, '', { text }));
  await drop(spill, raw, 'confirmation');
  await world.act(spill, 'party', { name: 'Valley Freight', kind: 'commercial', email: ROSA });
  const [{ id: party }] = await world.sql('SELECT id FROM parties');
  const { url } = (await world.staff('post', `/api/v1/parties/${party}/link`)).body;
  const { acknowledgeUrl } = world.receivers.received[0].body;
  const other = await world.report({ description: `Same as ${acknowledgeUrl} but worse` });
  await world.act(spill, 'link', { other: other.reference });
  await world.act(spill, 'entries', { kind: 'note', text: `Gave Rosa ${url} at the dock` });

  const record = { discharge: `See ${url}`, cleanup: 'Pads', prevention: 'A valve', signedBy: 'R' };
  await world.http
    .post(`${new URL(url).pathname}/spills/${spill.reference}/record`)
    .type('form')
    .send(record)
    .expect(201);

  const files = await unzipped(await packetOf(world, spill));
  await expectNoToken(files);
  expect(await verify(files)).toMatch(/is intact[^]*attachments: 1, personal parts: 3/);
  const [copy, ...others] = attachmentsIn(files);
  expect([copy, others]).toEqual([expect.stringMatching(/\.eml\.txt$/), []]);
  for (const kept of [sha256(raw), `From: ${ROSA}`, 'Message-ID:', CONFIRMATION, '/[left out]'])
    expect(String(files[copy])).toContain(kept);
  expect(String(files['README.txt'])).toContain('quotes a private link');
  expect(await wordsIn(files['timeline.pdf'], 'left-out')).toMatch(
    /quotes a private link.*Gave Rosa .{1,60}\[left out\] at the dock.*Left out for quoting/,
  );

  await expectNoToken(
    await unzipped(await packetOf(world, spill, '?redacted=true&originals=true')),
  );
  for (const list of ['mail', 'spills', 'records', 'deadlines']) {
    for (const format of ['csv', 'json']) {
      const exported = world.staff('get', `/api/v1/exports/${list}?format=${format}`);
      await expectNoToken({ list: (await exported.expect(200)).text });
    }
  }
  const binder = await fetchPdf(world.staff('get', `/api/v1/parties/${party}/binder`));
  expect(binder).toContain('A valve');
  await expectNoToken({ binder });
  await world.jump('7d');
  const digest = await world.staff('get', '/api/v1/towns/chicopee/digest').expect(200);
  await expectNoToken({ digest: digest.text });

  // The party's link is not ended by any of this, and counsel can still ask for the originals.
  await world.http.get(new URL(url).pathname).expect(200);
  const whole = await unzipped(await packetOf(world, spill, '?originals=true'));
  expect(attachmentsIn(whole).map((path) => String(whole[path]))).toEqual([raw]);
  expect(await verify(whole)).not.toContain('Left out');
});

test('a link is found wherever in a file it is, and other files stay whole', async () => {
  const spill = await world.report();
  const quoting = await compose({ from: ROSA, text: `¡Sí! ${LINK}`, textEncoding: 'base64' });
  const mail = (more) => compose({ from: ROSA, text: 'See this.', ...more });
  const plain = await mail({ text: 'See https://lab.example/results', attachments: [PDF] });
  await drop(spill, plain);
  await drop(spill, quoting);
  await drop(spill, await mail({ html: `<a href="${LINK}">Your page</a>` }));
  await drop(
    spill,
    await mail({
      attachments: [
        {
          filename: 'first.eml',
          content: await mail({ text: `¿Sí? ${LINK}`, textEncoding: 'base64' }),
        },
      ],
    }),
  );
  const content = await printed(`Printed from Outlook. Your page is at ${LINK} until June.`);
  await drop(spill, await mail({ attachments: [{ filename: 'print.pdf', content }] }));

  const files = await unzipped(await packetOf(world, spill));
  const paths = attachmentsIn(files);
  const [copies, whole] = [true, false].map((isCopy) =>
    paths.filter((path) => path.endsWith('.txt') === isCopy).map((path) => String(files[path])),
  );
  expect(whole).toEqual([plain, String(PDF.content)]);
  expect(copies).toHaveLength(6);
  expect(copies.join('')).toContain('Printed from Outlook');
  expect(copies.join('').replace(/\s/g, '')).not.toContain(TOKEN);
  expect(await verify(files)).toContain('attachments: 6, personal parts: 0');
});

test('what is left out excuses nothing else, and hides no damage', async () => {
  const spill = await world.report();
  await drop(spill, await compose({ from: ROSA, text: LINK, attachments: [PDF] }));
  const files = await unzipped(await packetOf(world, spill));
  const [copy, pdf] = attachmentsIn(files);
  await expect(verify({ ...files, [copy]: 'I deny it.' })).rejects.toThrow(`${copy}: it was alt`);
  const without = Object.fromEntries(Object.entries(files).filter(([path]) => path !== pdf));
  await expect(verify(without)).rejects.toThrow(`${pdf}: it is missing`);

  await tamper(world, "UPDATE attachments SET original = original || 'x' WHERE type LIKE 'mes%'");
  expect(String((await unzipped(await packetOf(world, spill)))[copy])).toContain('It was altered');
});

test('only a caseworker may download a file that quotes a link, on any kind of case', async () => {
  const viewer = await world.tokenFor('viewer');
  const [spill, violation] = [await world.report(), await plainCase(world)];
  const quoting = await printed(`Your page is at ${LINK}`);
  const content = await compose({ from: ROSA, text: `¿Sí? ${LINK}`, textEncoding: 'base64' });
  const enclosed = { filename: 'first.txt', content };
  await drop(spill, await compose({ from: ROSA, text: 'See this.', attachments: [enclosed] }));
  const cases = [
    ['spills', spill, ['first.txt', 'print.pdf']],
    ['enforcement', violation, ['print.pdf']],
  ];
  for (const [kind, { reference }, names] of cases) {
    const path = `/api/v1/${kind}/${reference}/files`;
    await world
      .staff('post', path)
      .attach('files', quoting, 'print.pdf')
      .attach('files', await printed('A manifest'), 'plain.pdf')
      .expect(201);
    const files = await world.sql(
      `SELECT id, name FROM attachments WHERE case_id = '${reference}'`,
    );
    const get = (name, token) =>
      world.staff('get', `${path}/${files.find((it) => it.name === name).id}`, token);
    await get('plain.pdf', viewer).expect(200);
    for (const name of names) {
      await get(name, viewer).expect(refused(403, 'private link'));
      await get(name).expect(200);
    }
  }
});

test('every page that opens by its link alone is known, but for one that shows nothing', () => {
  const links = routesOf(world.app)
    .filter(({ access, path }) => access === 'public' && /:(token|secret|firm)\b/.test(path))
    .map(({ path }) => filled(path, { token: TOKEN, secret: TOKEN, firm: TOKEN }));
  const missed = links.filter((link) => withoutPrivateLinks(link).includes(TOKEN));
  expect(missed).toEqual([`/health/echo/${TOKEN}`]);
});

test.each([
  `https://nam12.safelinks.protection.outlook.com/?url=${encodeURIComponent(LINK)}&data=05`,
  `https://filter.example/?url=${encodeURIComponent(encodeURIComponent(LINK))}`,
  `https://urldefense.proofpoint.com/v2/url?u=https-3A__spills.example.gov_yours_${TOKEN}&d=Dw`,
  `https://url.us.m.mimecastprotect.com/s/${TOKEN}?domain=spills.example.gov`,
  `https://us-east-2.protection.sophos.com?d=example.gov&u=${TOKEN}`,
  `https://spills.example.gov/ack/${TOKEN}-2`,
])('%s loses its token', (link) => {
  expect(withoutPrivateLinks(`See ${link} today`)).toMatch(/^See \S+\[left out\]\S* today$/);
});

test('a link that a line break splits anywhere loses its token, and JSON stays JSON', () => {
  const split = fc.property(fc.nat(LINK.length), fc.constantFrom('\n', '\r\n> > '), (at, gap) => {
    const text = `${LINK.slice(0, at)}${gap}${LINK.slice(at)}\n\nDear Rosa`;
    const left = withoutPrivateLinks(text);
    expect(left).toMatch(/\[left out\][\s>]*Dear Rosa$/);
    expect(JSON.parse(withoutPrivateLinks(JSON.stringify(text)))).toBe(left);
  });
  fc.assert(split, { seed: 38, numRuns: 300 });
});

test('a link loses its token though the next word touches it', () => {
  expect(withoutPrivateLinks(`${LINK}Dear Rosa`)).toMatch(/\[left out\]Dear Rosa$/);
});

test.each([
  `https://hauler.example/track/${TOKEN}`,
  `https://311.example/confirm/${TOKEN}`,
  `receipt_${TOKEN}.pdf`,
])('%s is no private link', (text) => {
  expect(withoutPrivateLinks(text)).toBe(text);
});

test("a link that is cut short at a row's end takes nothing from the next row", async () => {
  const rows = [
    { reference: '2026-1001', text: LINK.slice(0, -4) },
    { reference: '2026-1002', text: 'Oil' },
  ];
  const list = { name: 'spills', columns: ['reference', 'text'], pages: Readable.from([rows]) };
  expect(await readText(written(list, 'csv'))).toContain('\r\n2026-1002,Oil');
});
