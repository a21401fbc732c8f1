import { expect, test } from '@jest/globals';
import { tablesIn } from '../../src/operations/backup/catalog.js';
import { AttestationRequests } from '../../src/records/retention/site-records/attestation-requests.job.js';
import { startService } from '../../src/start-service.js';
import { Settings } from '../../src/platform/settings/settings.js';
import { refused } from '../support/refusal.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const EMAIL = 'yard@example.com';
const at = (moment) => world.jump(`${moment}:00-05:00`);
const requests = () => world.mail.to(EMAIL).filter(({ subject }) => subject.includes('still keep'));
const register = async (query = {}, token = world.token) =>
  (await world.staff('get', '/api/v1/records', token).query(query).expect(200)).body;
const shown = async (show) => (await register({ show })).records.map(({ reference }) => reference);

async function claimed(reporter: object = { email: EMAIL }) {
  await world.loadContacts();
  const facility = { kind: 'industrial', name: 'Valley Plating' };
  const spill = await world.report({ reporter: { role: 'responsible', ...reporter }, facility });
  await world.act(spill, 'stand-down', { reason: 'Contained' });
  return spill;
}

test('after two years down, two instances ask once, and not at night', async () => {
  await claimed();
  await at('2029-01-10T23:00');
  expect(requests()).toEqual([]);
  const env = { PORT: '0', SMTP_URL: `smtp://127.0.0.1:${world.mail.port}`, MAIL_FROM: EMAIL };
  const other = await startService({ ...world.platform, settings: Settings.load(env) }, false);
  world.clock.time = new Date('2029-01-11T09:00:00-05:00');
  await Promise.all([world.app, other.app].map((app) => app.get(AttestationRequests).run()));
  await other.app.close();
  await world.settle();
  for (const moment of [
    '2029-01-11T09:10',
    '2029-01-12T09:00',
    '2029-11-24T09:00',
    '2029-11-26T09:00',
  ])
    await at(moment);
  expect(requests()).toHaveLength(1);
});

test("silence shows after 30 days, outlasts next year's request, and ends with a paper attestation", async () => {
  const spill = await claimed();
  await at('2027-11-25T09:00');
  await at('2027-12-25T08:59');
  expect(await shown('unanswered')).toEqual([]);
  await at('2027-12-25T09:00');
  expect(await shown('unanswered')).toEqual([spill.reference]);
  await at('2028-11-27T09:00');
  expect(await shown('unanswered')).toEqual([spill.reference]);
  await world.act(
    spill,
    'attestations',
    { signedBy: 'A. Manager', on: '2028-11-28' },
    refused(400, { on: 'not in the future' }),
  );
  await world.act(spill, 'attestations', { signedBy: 'A. Manager', on: 'November 26, 2028' });
  expect((await register()).records).toMatchObject([{ attestedOn: '2028-11-26', asking: null }]);
});

test('a request that the day ran out on goes next morning, unless it has been answered', async () => {
  const spill = await claimed();
  world.mail.plan(EMAIL, 451);
  await at('2027-11-25T19:59');
  await at('2027-11-25T23:00');
  expect(requests()).toEqual([]);
  await at('2027-11-26T08:00');
  expect(requests()).toHaveLength(1);

  world.mail.plan(EMAIL, 451);
  await at('2028-11-25T09:00');
  await world.act(spill, 'attestations', { signedBy: 'A. Manager' });
  await at('2028-11-25T12:00');
  expect(requests()).toHaveLength(1);
});

test('a facility whose address bounces shows as unreachable until it has another', async () => {
  const spill = await claimed({ email: 'gone@example.com' });
  world.mail.plan('gone@example.com', 550);
  await at('2027-11-25T09:00');
  await at('2027-11-25T10:00');
  expect(await shown('unreachable')).toEqual([spill.reference]);
  await world.act(spill, 'party', { name: 'Valley Plating', kind: 'industrial', email: EMAIL });
  await at('2027-11-26T09:00');
  expect(requests()).toHaveLength(1);
  expect(await shown('unreachable')).toEqual([]);
});

test("a claim marks no facility, and the claimant's attestation is not the named party's", async () => {
  const spill = await claimed();
  await world
    .staff('post', '/api/v1/parties')
    .send({ town: 'chicopee', name: 'Valley Plating' })
    .expect(201);
  await world.act(spill, 'attestations', { signedBy: 'A stranger' });
  expect((await register()).records).toMatchObject([
    { confirmed: false, partyId: null, attestedOn: '2026-11-25' },
  ]);
  await world.act(spill, 'party', { name: 'Mill Works', kind: 'industrial' });
  expect((await register()).records).toMatchObject([
    { whose: 'Mill Works', confirmed: true, attestedOn: null },
  ]);
});

test('a record stays missing until a later inspection sees it', async () => {
  const spill = await claimed();
  await at('2027-02-01T09:00');
  await world.act(spill, 'record-inspections', { found: 'missing' });
  await world.act(spill, 'attestations', { signedBy: 'A. Manager' });
  await world.act(spill, 'record-inspections', { found: 'seen', on: '2027-01-15' });
  expect(await shown('missing')).toEqual([spill.reference]);
  await world.act(spill, 'record-inspections', { found: 'seen' });
  expect(await shown('missing')).toEqual([]);
  await world.act(
    await world.report(),
    'record-inspections',
    { found: 'seen' },
    refused(409, 'Nobody has to keep a site record'),
  );
});

test("pages give each record once, and none of another town's", async () => {
  const spill = await claimed();
  const copy = async (table, key) => {
    const { columns } = (await tablesIn(world.platform.database.manager)).find(
      (it) => it.name === table,
    );
    await world.sql(`INSERT INTO ${table} (${columns.map(({ name }) => name)})
      SELECT ${columns.map(({ name }) => (name === key ? `'copy-' || n` : name))}
      FROM ${table}, generate_series(1, 69) n`);
  };
  await copy('spills', 'reference');
  await copy('duties', 'case_id');
  const first = await register();
  const second = await register({ after: first.next });
  const all = [...first.records, ...second.records].map(({ reference }) => reference);
  expect([all.length, new Set(all).size, second.next]).toEqual([70, 70, null]);
  expect((await register({ q: spill.reference })).records).toHaveLength(1);
  expect((await register({}, await world.tokenFor('admin', ['amesbury']))).records).toEqual([]);
});
