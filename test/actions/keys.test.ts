import { expect, jest, test } from '@jest/globals';
import { Cases } from '../../src/cases/cases.service.js';
import { IdempotencyKeys } from '../../src/platform/actions/idempotency-keys.service.js';
import { readSending } from '../../src/platform/actions/sending.js';
import { join } from '../accounts/people.js';
import { gate } from '../database/fixture.js';
import { tablesHolding } from '../retention/dump.js';
import { pdf } from '../sites/site.fixtures.js';
import { useQuickPasswords } from '../support/passwords.js';
import { refused, wordsOn } from '../support/refusal.js';
import { pathOf, useWorld } from '../support/world.js';

const world = useWorld();
useQuickPasswords();
const COST = { kind: 'cost', text: 'Absorbent', amount: '700' };

async function aSpill() {
  const { reference } = await world.report();
  const path = `/api/v1/spills/${reference}/entries`;
  const post = (fields = COST, token = world.token) =>
    world.staff('post', path, token).set('Idempotency-Key', 'k1').send(fields);
  return { reference, path, post };
}

test('ten at once are one, and each gets its answer', async () => {
  const { post } = await aSpill();
  const replies = await Promise.all(Array.from({ length: 10 }, () => post().expect(201)));
  expect(await world.count('case_entries')).toBe(1);
  expect(new Set(replies.map(({ text }) => text)).size).toBe(1);
  expect(replies.filter(({ headers }) => headers['idempotent-replayed'])).toHaveLength(9);
});

test('a key outlasts a restart, and is forgotten after a day', async () => {
  const { post } = await aSpill();
  await post().expect(201);
  await world.start();
  await world.jump('23h');
  await post().expect(201);
  expect(await world.count('case_entries')).toBe(1);
  await world.jump('2h');
  await post().expect(201);
  expect(await world.count('case_entries')).toBe(2);
});

test("a key is refused for another request, and never opens another sender's answer", async () => {
  const { post } = await aSpill();
  await post().expect(201);
  await post({ ...COST, amount: '800' }).expect(
    refused(409, { 'Idempotency-Key': 'already used for another request' }),
  );
  const { headers } = await post(COST, await world.tokenFor('dpw')).expect(201);
  expect([headers['idempotent-replayed'], await world.count('case_entries')]).toEqual([
    undefined,
    2,
  ]);
});

test('a refusal leaves its key free', async () => {
  const { post } = await aSpill();
  await post({ ...COST, amount: 'lots' }).expect(refused(400, { amount: 'dollars and cents' }));
  await post().expect(201);
  expect(await world.count('case_entries')).toBe(1);
});

test.each([
  ['in a transaction', async () => (await aSpill()).path, COST, 'case_entries'],
  [
    'outside one',
    async () => '/api/v1/tokens',
    { name: '311', role: 'reporter', towns: ['*'] },
    'api_tokens',
  ],
])('a request that was cut off after a write %s is not run again', async (_, path, body, table) => {
  const url = await path();
  const post = () => world.staff('post', url).set('Idempotency-Key', 'k1').send(body);
  jest.spyOn(world.app.get(IdempotencyKeys), 'keep').mockResolvedValueOnce();
  await post().expect(201);
  const rows = await world.count(table);
  await world.jump('1m');
  await post().expect(refused(409, 'may have been saved'));
  expect(await world.count(table)).toBe(rows);
});

test.each([
  ['after its commit is not run again', true, refused(409, 'may have been saved')],
  ['before its commit leaves its key free', false, 201],
])('a request that loses its connection %s', async (_, isCommitted, answer) => {
  const { post } = await aSpill();
  const { database } = world.platform;
  const spy = jest.spyOn(database, 'transaction').mockImplementationOnce(async (work) => {
    spy.mockRestore();
    if (isCommitted) await database.transaction(work);
    throw new Error('Connection terminated unexpectedly');
  });
  await post().expect(500);
  expect(world.takeErrors()).toHaveLength(1);

  await post().expect(answer);
  expect(await world.count('case_entries')).toBe(1);
});

test('a request that stalls with nothing saved gives way to its repeat, and can then save nothing', async () => {
  const { post } = await aSpill();
  const cases = world.app.get(Cases);
  const [stalled, resumed] = [gate(), gate()];
  jest.spyOn(cases, 'change').mockImplementationOnce(async (...args) => {
    stalled.open();
    await resumed.opened;
    return cases.change(...args);
  });
  const first = post().then((reply) => reply);
  await stalled.opened;
  await world.jump('1m');

  const { text } = await post().expect(201);
  resumed.open();
  refused(409, 'already sent once')(await first);
  expect(await world.count('case_entries')).toBe(1);
  await post().expect(201, text);
});

test("a department's answer is taken under a key whose first try was cut off", async () => {
  await world.loadContacts();
  const spill = await world.report();
  const path = pathOf(world.receivers.at('fire')[0].acknowledgeUrl);
  const answer = () => world.http.post(path).set('Idempotency-Key', 'k1').send({ note: 'Rolling' });
  const request = { get: () => 'k1', query: {}, path, body: { note: 'Rolling' } };
  await world.app.get(IdempotencyKeys).claim(await readSending(request as never));
  await world.jump('1m');

  await answer().expect(200);
  await answer().expect(200);
  expect((await world.spill(spill)).alerts).toContainEqual(
    expect.objectContaining({ agency: 'fire', status: 'acknowledged' }),
  );
  expect(await world.count('acknowledgements')).toBe(1);
});

test('a remembered token cannot be read in the database', async () => {
  const make = () =>
    world
      .staff('post', '/api/v1/tokens')
      .set('Idempotency-Key', 'k1')
      .send({ name: '311', role: 'reporter', towns: ['chicopee'] });
  const { token } = (await make().expect(201)).body;
  expect((await make().expect(201)).body.token).toBe(token);
  const either = new RegExp(`${token}|${Buffer.from(token).toString('hex')}`);
  expect(await tablesHolding(world, either)).toEqual([]);
});

test("a page's key takes other answers and other files as other requests", async () => {
  const { reference, path } = await aSpill();
  for (const amount of ['700', '800', '700']) {
    await world
      .staff('post', `${path}?key=page`)
      .send({ ...COST, amount })
      .expect(201);
  }
  expect(await world.count('case_entries')).toBe(2);
  for (const words of ['one', 'two', 'one']) {
    await world
      .staff('post', `/api/v1/spills/${reference}/files?key=page`)
      .attach('files', pdf(words), 'scan.pdf')
      .expect(201);
  }
  expect(await world.count('attachments')).toBe(2);
});

test('what was saved is said once, and an address alone claims nothing', async () => {
  const { path } = await aSpill();
  const { browser } = await join(world, { role: 'dpw', name: 'Pat Clerk' });
  const read = async () => wordsOn((await browser.get('/staff?saved').expect(200)).text);
  expect(await read()).not.toContain('Saved');
  await browser
    .post(`${path}?from=/staff`)
    .type('form')
    .send(COST)
    .expect('Location', '/staff?saved');
  expect(await read()).toContain('Saved. Pat Clerk logged a cost of $700.00');
  expect(await read()).not.toContain('Saved');
});

test('a form of which only part was taken says both things', async () => {
  const { reference } = await aSpill();
  const { text } = await world
    .staff('post', `/api/v1/spills/${reference}/files?from=/staff&key=page`)
    .attach('files', pdf('good'), 'good.pdf')
    .attach('files', Buffer.from('plain words'), 'bad.txt')
    .expect(400);
  expect(wordsOn(text)).toMatch(/Saved\. A file was added: good\.pdf.*Not saved\..*bad\.txt/);
});

test('an Open311 request is one for a day under its key, and another under a new key', async () => {
  const api_key = await world.tokenFor('reporter', ['chicopee']);
  const { body: services } = await world.http.get('/open311/v2/services.json').query({ api_key });
  const file = (key) =>
    world.http
      .post('/open311/v2/requests.json')
      .set('Idempotency-Key', key)
      .type('form')
      .send({ api_key, service_code: services[0].service_code, address_string: 'Elm St' });
  const { body } = await file('k1');
  await world.jump('2h');
  expect((await file('k1')).body).toEqual(body);
  await file('k2');
  expect(await world.count('spills')).toBe(2);
});
