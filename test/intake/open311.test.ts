import { beforeEach, expect, test } from '@jest/globals';
import { DOMParser } from '@xmldom/xmldom';
import { perform } from '../../src/cli/tasks.js';
import { streetsIn } from '../../src/intake/open311/streets.js';
import { useWorld } from '../support/world.js';

const world = useWorld();
const get = (path) => world.http.get(`/open311/v2/${path}`);
const post = (fields = {}, format = 'json') =>
  world.http
    .post(`/open311/v2/requests.${format}`)
    .type('form')
    .send({
      api_key: world.token,
      service_code: 'spill',
      address_string: '12 Front St',
      ...fields,
    });
const file = async (fields) => (await post(fields).expect(201)).body[0].service_request_id;
const idsAt = async (query) =>
  (await get(`requests.json?${query}`).expect(200)).body.map((it) => it.service_request_id);
const xml = ({ text }) => new DOMParser().parseFromString(text, 'text/xml').documentElement;
const textOf = (element, name) => element.getElementsByTagName(name)[0].textContent;

beforeEach(async () => {
  const details = { opens: '8 AM', closes: '4 PM', publishOpen311: true };
  await world.staff('post', '/api/v1/towns/chicopee/details').send(details).expect(201);
});

test('discovery leads to the service and its attributes, in XML and JSON', async () => {
  const discovery = xml(
    await get('discovery.xml').expect('Content-Type', 'text/xml; charset=utf-8'),
  );
  expect(textOf(discovery, 'url')).toMatch(/\/open311\/v2$/);
  expect((await get('services.json')).body).toMatchObject([
    { service_code: 'spill', metadata: true },
  ]);
  const definition = xml(await get('services/spill.xml').expect(200));
  expect([definition.nodeName, textOf(definition, 'key')]).toEqual([
    'service_definition',
    'fuel_or_oil',
  ]);
  expect((await get('services/spill.json')).body.attributes).toHaveLength(6);
});

test('a request alerts like any report, and its photo is only words', async () => {
  await world.loadContacts();
  const media_url = `${world.receivers.url}/photo`;
  const fields = {
    description: 'Diesel',
    media_url,
    'attribute[injuries]': 'yes',
    lat: 0,
    long: 0,
  };
  const reply = xml(await post(fields, 'xml').expect(201));
  await world.settle();
  expect(world.receivers.at('fire')).toMatchObject([
    {
      reference: textOf(reply, 'service_request_id'),
      urgent: true,
      injuries: true,
      latitude: null,
      description: `Diesel\n${media_url}`,
    },
  ]);
  expect(world.receivers.attempts.map(({ name }) => name)).not.toContain('photo');
});

test("the reporter's words decide the urgency, and a service or a link does not", async () => {
  await world.loadContacts();
  const urgent = async (fields) => (await world.spill({ reference: await file(fields) })).urgent;
  const media_url = 'https://example.org/oil/acid.jpg';
  expect(await urgent({ description: 'grass clippings', media_url })).toBe(false);
  expect(await urgent({ description: 'gasoline', 'attribute[looks_like]': 'soap_suds' })).toBe(
    true,
  );
  expect(await urgent({ media_url })).toBe(true);
});

test('a retry is the same request, and the same words later are a new one', async () => {
  await world.loadContacts();
  const first = await file();
  await world.jump('9m');
  expect(await file()).toBe(first);
  await world.jump('2m');
  expect(await file()).not.toBe(first);
});

test('reading shows nothing that names a person or a home', async () => {
  await world.loadContacts();
  const id = await file({
    address_string: "Dana Quill's yard, 12 Front St",
    description: 'Dana Quill dumped grass clippings',
    first_name: 'Quill',
    email: 'quill@example.org',
    lat: 42.148321,
    long: -72.607456,
  });
  await world.sql("UPDATE spills SET closed_at = received_at, outcome = 'Swept up'");
  const open = await get(`requests/${id}.json`).expect(200);
  const keyed = await get(`requests/${id}.xml?api_key=${world.token}`).expect(200);
  expect(open.body).toMatchObject([{ status: 'closed', address: 'Front St', lat: 42.148 }]);
  expect(open.text + keyed.text).not.toMatch(/quill|12 Front/i);
  expect([open.text.includes('Swept'), textOf(xml(keyed), 'status_notes')]).toEqual([
    false,
    'Swept up',
  ]);
});

test.each([
  ['Front St at Grape St', 'Front St at Grape St'],
  ['behind 40 East Main Street, apt 2', 'East Main Street'],
  ['at the home of Dr Quill', null],
  ['home of Mary Lane, 12 Oak St', 'Oak St'],
  ['reported by Susan Lane', null],
  ['45 N. Main St Chicopee MA', 'N. Main St'],
  ["Dana Quill's driveway", null],
])('the address shown for "%s" is %s', (typed, shown) => {
  expect(streetsIn(typed)).toBe(shown);
});

test('the list has the standard filters, and no practice once live', async () => {
  await file({ jurisdiction_id: 'chicopee' });
  await world.loadContacts();
  const old = await file();
  expect(await idsAt('')).toEqual([old]);
  await world.sql('UPDATE spills SET closed_at = received_at');
  world.clock.time = new Date('2027-03-01T12:00:00Z');
  const recent = await file();
  expect(await idsAt('status=open,closed&service_code=spill')).toEqual([recent]);
  expect(await idsAt('status=closed')).toEqual([]);
  expect(await idsAt('start_date=2026-11-25T15:20:00+01:00&end_date=2026-11-25')).toEqual([old]);
  expect(await idsAt(`service_request_id=${old},${recent}&status=open`)).toEqual([recent, old]);
});

test("errors have the standard's shape and status, and file nothing", async () => {
  const town = { jurisdiction_id: 'chicopee' };
  for (const [ask, code, words] of [
    [() => post(), 400, 'jurisdiction_id: Is missing'],
    [() => post({ ...town, api_key: '' }), 403, 'api_key: Is missing'],
    [() => post({ ...town, api_key: 'wrong' }), 403, 'api_key: Is not a valid token'],
    [
      async () => post({ ...town, api_key: await world.tokenFor('viewer') }),
      403,
      "api_key: Is a viewer's",
    ],
    [
      async () => post({ ...town, api_key: await world.tokenFor('dpw', ['amesbury']) }),
      403,
      'api_key: Is for another town',
    ],
    [() => post({ jurisdiction_id: 'nowhere' }), 404, 'jurisdiction_id: "nowhere" is not'],
    [() => post({ ...town, service_code: '' }), 400, 'service_code: Is missing'],
    [() => post({ ...town, service_code: 'pothole' }), 404, 'service_code: "pothole" is not'],
    [() => post({ ...town, address_string: '', lat: 42 }), 400, 'address_string: Send it'],
    [() => get('requests/2026-9.json'), 404, 'service_request_id: There is no such'],
    [
      () => get('requests.json?jurisdiction_id=chicopee&start_date=soon'),
      400,
      'start_date: Must be a time',
    ],
    [
      () => get('requests.json?jurisdiction_id=chicopee&start_date=2026-01-01&end_date=2026-06-01'),
      400,
      'end_date: Must be within 90 days',
    ],
  ]) {
    const { status, body } = await ask();
    expect([status, body]).toEqual([code, [{ code, description: expect.stringContaining(words) }]]);
  }
  const errors = xml(await get('services.xml?jurisdiction_id=<b>').expect(404));
  expect([errors.nodeName, textOf(errors, 'description')]).toEqual([
    'errors',
    expect.stringContaining('<b>'),
  ]);
  expect(await world.count('spills')).toBe(0);
});

test('a report sent as multipart, with a photo, still alerts', async () => {
  await world.loadContacts();
  await world.http
    .post('/open311/v2/requests.json')
    .field({ api_key: world.token, service_code: 'spill', address_string: '12 Front St' })
    .field('attribute[material]', 'gasoline')
    .attach('media', Buffer.alloc(200_000), 'drain.jpg')
    .expect(201);
  await world.settle();
  expect(JSON.stringify(world.receivers.at('fire'))).toContain('gasoline');
});

test("a reporter's token follows what it filed, and reads the rest only as the public can", async () => {
  const { body } = await world
    .staff('post', '/api/v1/tokens')
    .send({ name: '311 vendor', role: 'reporter', towns: ['chicopee'] })
    .expect(201);
  const key = `api_key=${body.token}`;
  const own = await file({ api_key: body.token });
  const other = await file({ jurisdiction_id: 'chicopee', address_string: '9 Elm St' });
  await world.sql("UPDATE spills SET closed_at = now(), outcome = 'The tank was pumped.'");
  const notes = async () =>
    (await get(`requests.json?${key}`)).body.map((it) => [it.service_request_id, it.status_notes]);
  expect(await notes()).toEqual([
    [other, 'The town has closed this report.'],
    [own, 'The tank was pumped.'],
  ]);

  const details = { opens: '8 AM', closes: '4 PM', publishOpen311: false };
  await world.staff('post', '/api/v1/towns/chicopee/details').send(details).expect(201);
  expect(await notes()).toEqual([[own, 'The tank was pumped.']]);
  expect(await idsAt(`${key}&service_request_id=${own},${other}`)).toEqual([own]);
  await get(`requests/${own}.json?${key}`).expect(200);
  await get(`requests/${other}.json?${key}`).expect(404);
  expect(await idsAt(`api_key=${await world.tokenFor('viewer', ['chicopee'])}`)).toEqual([
    other,
    own,
  ]);
});

test("tokens that were given no name do not read each other's requests", async () => {
  const details = { opens: '8 AM', closes: '4 PM', publishOpen311: false };
  await world.staff('post', '/api/v1/towns/chicopee/details').send(details).expect(201);
  const filed = [];
  for (const role of ['admin', 'reporter', 'reporter']) {
    const api_key = await perform(world.app, 'token create', { role, town: 'chicopee' });
    filed.push({ api_key, id: await file({ api_key, address_string: `${filed.length} Elm St` }) });
  }
  for (const { api_key, id } of filed.slice(1))
    expect(await idsAt(`api_key=${api_key}`)).toEqual([id]);
});
