import { beforeEach, expect, test } from '@jest/globals';
import { DOMParser } from '@xmldom/xmldom';
import { importLog } from '../exchange/support.js';
import { whileDown } from '../outage/outage.js';
import { fetchPdf } from '../support/pdf.js';
import { refused } from '../support/refusal.js';
import { step, useWorld } from '../support/world.js';

const world = useWorld();
const DPW = { name: 'Sewer foreman', email: 'sewer@example.org', sms: '+14135550144' };
const ADVISORY = { place: 'Chicopee River <below Front St>', text: 'Keep out of the water.' };

beforeEach(() => world.loadContacts({ dpw: [step('24h', DPW)] }));

async function overflow(fields = {}) {
  const found = { town: 'chicopee', location: 'Front St', kind: 'sewer-overflow', stayQuiet: true };
  const request = world.staff('post', '/api/v1/discharges').send({ ...found, ...fields });
  const { body } = await request.expect(201);
  await world.settle();
  return body;
}

async function standing(spill) {
  const duties = (await world.duties(spill)).filter(([clock]) => /overflow|advisory/.test(clock));
  return duties.map(([clock, , status]) => `${clock} ${status}`).sort();
}

async function readFeed() {
  const { text } = await world.http
    .get('/advisories/feed')
    .expect('Content-Type', /atom\+xml/)
    .buffer();
  const feed = new DOMParser().parseFromString(text, 'application/xml');
  return Array.from(
    feed.getElementsByTagName('entry'),
    (it) => it.getElementsByTagName('title')[0].textContent,
  );
}

test("its duties are the town's: on Today, in reminders, and overdue when missed", async () => {
  const spill = await overflow();
  expect(await world.read('/staff')).toMatch(
    /Chicopee must publish a public advisory of the overflow, due by Nov 25, 2026, 11:20 AM.*tell MassDEP and EPA/,
  );
  const subjects = () => world.mail.received.map(({ subject }) => subject);
  expect([subjects().length, world.phones.texts]).toEqual([3, []]);

  await world.jump('90m');
  expect(world.phones.texts.map(({ body }) => body)).toEqual([
    expect.stringMatching(/advisory.*11:20 AM/),
  ]);
  await world.jump('40m');
  expect(subjects().at(-1)).toMatch(/publish a public advisory of the overflow, 10 min late/);
  await world.jump('24h');
  expect(await standing(spill)).toEqual([
    'notify-overflow overdue',
    'publish-advisory overdue',
    'report-overflow open',
  ]);
  expect(await world.duties(spill)).toContainEqual(['report-overflow', '2026-11-30', 'open']);
});

test('a call to the agency, a sent report and a reason each settle their duty, and can be undone', async () => {
  const spill = await overflow();
  await world.act(spill, 'agency-calls', { agency: 'sewer-overflow', calledBy: 'Kim' });
  await world.act(spill, 'overflow', { reportedAt: '2026-11-25T09:20', reached: 'ground' });
  expect(await standing(spill)).toEqual([
    'notify-overflow met',
    'publish-advisory withdrawn',
    'report-overflow met',
  ]);
  await world.act(spill, 'overflow', { reportedAt: null, sewer: 'combined' });
  expect(await standing(spill)).toEqual([
    'notify-overflow met',
    'publish-advisory open',
    'report-overflow open',
  ]);
  await world.act(spill, 'overflow', { noAdvisoryReason: 'Posted on the city’s own site' });
  expect(await standing(spill)).toContain('publish-advisory withdrawn');
  await world.act(
    spill,
    'overflow',
    { gallons: 9, version: 1 },
    refused(409, 'Someone else changed'),
  );
  const backward = { startedAt: '2026-11-25T09:00', endedAt: '2026-11-25T08:00' };
  await world.act(spill, 'overflow', backward, refused(400, { endedAt: 'before it began' }));
});

test('an advisory is published, updated and ended, and the page and feed say only what is true', async () => {
  const spill = await overflow();
  await world.act(
    spill,
    'advisories',
    { ...ADVISORY, ends: true },
    refused(409, 'No advisory is in'),
  );
  await world.act(spill, 'advisories', { ...ADVISORY, spanish: 'No entre al agua.' });
  expect(await world.read('/advisories')).toMatch(
    /In effect Chicopee River &lt;below Front St> Keep out/,
  );
  expect(await world.read('/advisories?lang=es')).toContain('No entre al agua.');
  expect(await world.read('/advisories?town=amesbury')).toContain('No advisory is posted here');
  await world.jump('9h');
  expect(await standing(spill)).toContain('update-advisory overdue');

  const wrong = await world.act(spill, 'advisories', { ...ADVISORY, text: 'All is well.' });
  await world.act(spill, `advisories/${wrong.id}/withdraw`, { reason: 'The wrong case' });
  expect(await world.read('/advisories')).not.toContain('All is well');
  expect(await standing(spill)).toContain('update-advisory overdue');
  await world.act(spill, 'overflow', { endedAt: '2026-11-25T18:00' });
  expect(await standing(spill)).toContain('announce-overflow-end open');
  await world.act(spill, 'close', { outcome: 'Fixed' }, refused(409, 'still in effect'));
  expect(await world.read(`/staff/spills/${spill.reference}/overflow`)).toMatch(
    /this advisory has ended\. It stopped on Nov 25, 2026, 6:00.PM\. Avoid contact.* 48 hours/,
  );

  await world.act(spill, 'advisories', { ...ADVISORY, text: 'It is over.', ends: true });
  expect((await standing(spill)).filter((it) => /(advisory|end) (open|overdue)/.test(it))).toEqual(
    [],
  );
  expect(await world.read('/advisories')).toMatch(
    /No advisory is posted here now.*Ended.*It is over/,
  );
  expect(await readFeed()).toEqual(
    ['Advisory ended', 'Withdrawn', 'Sewage advisory'].map((it) => `${it}: ${ADVISORY.place}`),
  );
  await world.jump('31d');
  expect(await readFeed()).toEqual([]);
});

test("the sewer crew's own call starts the town's clocks from when it knew, and owes no confirmation", async () => {
  const spill = await world.report({
    material: 'sewage',
    channel: 'phone',
    knownAt: '2026-11-24T08:00',
    reporter: { role: 'responsible' },
    facility: { name: 'Sewer division', kind: 'municipal' },
  });
  const duties = await world.duties(spill);
  expect(duties).toContainEqual(['notify-overflow', '2026-11-25', 'overdue']);
  expect(duties.map(([clock]) => clock)).not.toContain('confirm-in-writing');
  await world.act(spill, 'finding', { kind: 'illicit-discharge', reason: 'A private lateral' });
  expect((await standing(spill)).filter((it) => !it.endsWith('withdrawn'))).toEqual([]);
});

test("last October's overflow pages and mails nobody, and is in the inventory and the reports", async () => {
  const spill = await overflow({ foundAt: '2026-10-04T06:00', removedAt: '2026-10-04T11:00' });
  expect([world.receivers.attempts, world.mail.received, world.phones.texts]).toEqual([[], [], []]);
  const draft = () =>
    fetchPdf(
      world.staff('get', `/api/v1/spills/${spill.reference}/overflow/report`),
      'overflow-report',
    );
  expect(await draft()).toMatch(/DRAFT: “Began”, “Estimated gallons”/);
  await world.act(spill, 'overflow', {
    startedAt: '2026-10-04T05:00',
    endedAt: '2026-10-04T11:00',
    gallons: '12,000',
    reached: 'water',
    water: 'Mill Brook',
    cause: 'Grease',
    actions: 'Jetted the line',
    plans: 'Line it in spring',
    notifiedAt: '2026-10-04T12:00',
  });
  expect(await standing(spill)).toContain('notify-overflow met');
  expect(await draft()).toMatch(
    /^(?!.*DRAFT).*Front St.*12,000.*Mill Brook.*Grease.*Line it in spring/,
  );
  for (const words of [
    await world.read('/staff/overflows'),
    await world.read('/staff/annual/overflow-inventory?town=chicopee'),
    await fetchPdf(world.staff('get', '/api/v1/towns/chicopee/annual-report/pdf'), 'annual-lists'),
  ]) {
    expect(words).toMatch(/2026-1001.*Front St.*12,000.*Mill Brook.*Grease/);
  }
});

const OCTOBER = { foundAt: '2026-10-04T06:00', removedAt: '2026-10-04T11:00' };

test('an overflow that was long over when it was entered owes the agencies, and no advisory', async () => {
  const spill = await overflow(OCTOBER);
  expect(await standing(spill)).toEqual(['notify-overflow overdue', 'report-overflow overdue']);
  for (const path of ['/staff', `/staff/spills/${spill.reference}`])
    expect(await world.read(path)).not.toMatch(/publish a public advisory/i);
  expect(await world.read(`/staff/spills/${spill.reference}/overflow`)).toContain(
    'long over when it was entered',
  );
  await world.act(spill, 'corrections', { fact: 'stillFlowing', value: 'true', reason: 'Seen' });
  expect(await standing(spill)).toContain('publish-advisory overdue');
});

test('an advisory is still owed of an overflow that ended lately, or may not have ended', async () => {
  const lately = await overflow({ foundAt: '2026-11-23T06:00', removedAt: '2026-11-23T11:00' });
  const endless = await overflow({ foundAt: OCTOBER.foundAt });
  await world.jump('10d');
  for (const spill of [lately, endless])
    expect(await standing(spill)).toContain('publish-advisory overdue');
  await world.act(endless, 'overflow', { endedAt: OCTOBER.removedAt });
  expect(await standing(endless)).toContain('publish-advisory withdrawn');
});

test('an overflow is not long over while a later report says that it flows', async () => {
  const old = await overflow({ foundAt: OCTOBER.foundAt });
  await world.act(old, 'overflow', { endedAt: OCTOBER.removedAt });
  const today = await world.report({
    material: 'sewage',
    facility: { kind: 'municipal' },
    stillFlowing: true,
  });
  expect(await standing(today)).toContain('publish-advisory open');
  await world.act(old, 'link', { other: today.reference });
  expect(await standing(old)).toContain('publish-advisory overdue');
});

test('a removal that gives only its day may have been late on that day', async () => {
  const spill = await overflow({ foundAt: '2026-11-22', removedAt: '2026-11-22' });
  expect(await standing(spill)).toContain('publish-advisory overdue');
});

test('an overflow in an imported log owes nothing', async () => {
  await importLog(world, 'Date,Place,Material\n2026-10-04,Elm St,sewage');
  const [spill] = await world.sql('SELECT reference FROM spills');
  await world.sql("UPDATE spills SET facility_kind = 'municipal'");
  await world.act(spill, 'reopen', { reason: 'To add to it' });
  expect(await standing(spill)).toEqual([]);
});

test("the case's amount and removal stand in the record until staff enter their own", async () => {
  const spill = await overflow({ ...OCTOBER, quantity: 'about 2,500 gallons' });
  const inventory = () => world.read('/staff/overflows');
  expect(await inventory()).toMatch(/11:00 AM, when it was removed 2,500, as reported/);
  expect(await world.read(`/staff/spills/${spill.reference}`)).toContain('overflow’s cause To do');
  await world.act(spill, 'overflow', { endedAt: '2026-10-04T10:00', gallons: 900 });
  expect(await inventory()).toMatch(/10:00 AM 900 /);
  await overflow({ location: 'Elm St', quantity: '20 gallons per minute' });
  expect(await inventory()).toMatch(/Elm St.*AM Not entered Not entered .*Front St/);
});

test('a removal ends an overflow for its advisory too, unless it gives no time of day', async () => {
  const spill = await overflow();
  await world.act(spill, 'advisories', ADVISORY);
  await world.jump('1h');
  await world.act(spill, 'removal', { outcome: 'removed', text: 'Jetted', at: '2026-11-25' });
  expect(await standing(spill)).toContain('update-advisory open');
  await world.act(spill, 'removal', { outcome: 'removed', text: 'Jetted' });
  expect(await standing(spill)).toContain('announce-overflow-end open');
});

test('the home page shows an advisory while it is in effect, and says when it cannot tell', async () => {
  const spill = await overflow();
  expect(await world.read('/')).not.toContain('in effect');
  await world.act(spill, 'advisories', ADVISORY);
  expect(await world.read('/')).toMatch(/A sewage advisory is in effect.*Chicopee River/);
  expect(await world.read('/?lang=es')).toMatch(/aguas residuales vigente.*Chicopee River/);
  await whileDown(world, async () => {
    expect(await world.read('/?lang=en')).toMatch(/Report a spill.*cannot be checked just now/);
  });
  await world.act(spill, 'advisories', { ...ADVISORY, ends: true });
  expect(await world.read('/?lang=en')).not.toMatch(/in effect|cannot be checked/);
});

test('what was done about an overflow still counts once it is linked to another report', async () => {
  const main = await world.report({ material: 'sewage' });
  const spill = await overflow();
  await world.act(spill, 'overflow', { notifiedAt: '2026-11-25T09:20', cause: 'Grease' });
  await world.act(spill, 'advisories', ADVISORY);
  const before = await standing(spill);
  await world.act(main, 'link', { other: spill.reference });
  expect((await standing(main)).filter((it) => !it.endsWith('withdrawn'))).toEqual(before);
  await world.act(main, 'overflow', { gallons: 700, version: 1 });
  expect(await world.read('/staff/overflows')).toMatch(/700.*Grease/);

  const update = await world.act(main, 'advisories', { ...ADVISORY, text: 'It goes on.' });
  expect(await world.read('/advisories')).not.toContain('Keep out');
  await world.act(main, `advisories/${update.id}/withdraw`, { reason: 'Too soon' });
  await world.act(main, 'advisories', { ...ADVISORY, text: 'It is over.', ends: true });
  expect(await world.read('/advisories')).toContain('No advisory is posted here now');
  await world.act(main, 'unlink', { other: spill.reference });
  expect(await standing(spill)).toContain('notify-overflow met');
});

test('two advisories of one overflow are ended together', async () => {
  const [main, other] = [await overflow(), await overflow()];
  for (const spill of [main, other]) await world.act(spill, 'advisories', ADVISORY);
  await world.act(main, 'link', { other: other.reference });
  await world.act(main, 'advisories', { ...ADVISORY, text: 'It is over.', ends: true });
  expect(await world.read('/advisories')).toContain('No advisory is posted here now');
});

test.each([
  ['finding', { kind: 'unfounded', reason: 'Groundwater' }],
  ['stand-down', { reason: 'Groundwater' }],
])('an advisory is not forgotten after a %s', async (action, fields) => {
  const spill = await overflow();
  await world.act(spill, 'advisories', ADVISORY);
  await world.act(spill, action, fields);
  expect(await standing(spill)).toContain('update-advisory open');
  expect(await world.read(`/staff/spills/${spill.reference}`)).toContain('End the public advisory');
});

test('a closed case cannot have its advisory put back in effect', async () => {
  const spill = await overflow();
  await world.act(spill, 'advisories', ADVISORY);
  const { id } = await world.act(spill, 'advisories', { ...ADVISORY, ends: true });
  await world.act(spill, 'close', { outcome: 'Fixed' });
  await world.act(spill, `advisories/${id}/withdraw`, { reason: 'No' }, refused(409, 'Reopen it'));
});

test("the finding's form keeps a presumed overflow unless staff say otherwise", async () => {
  const facility = { name: 'Sewer division', kind: 'municipal' };
  const { reference } = await world.report({ material: 'sewage', facility });
  const { text } = await world.staff('get', `/staff/spills/${reference}/finding`).expect(200);
  expect(/<input[^>]*name="sewerOverflow"[^>]*>/.exec(text)[0]).toContain('checked');
});

test('a later finding that does not say leaves it an overflow, but an unchecked box ends that', async () => {
  const spill = await overflow();
  const finding = { kind: 'obstruction', reason: 'Roots' };
  const before = await standing(spill);
  await world.act(spill, 'finding', finding);
  expect([before.length, await standing(spill)]).toEqual([3, before]);

  const path = `spills/${spill.reference}/finding`;
  await world
    .staff('post', `/api/v1/${path}?from=/staff/${path}`)
    .type('form')
    .send(finding)
    .expect(303);
  expect((await standing(spill)).filter((it) => !it.endsWith('withdrawn'))).toEqual([]);
});
