import { expect, test } from '@jest/globals';
import { SendPool } from '../../src/platform/outbox/send-pool.service.js';
import { startService } from '../../src/start-service.js';
import { Settings } from '../../src/platform/settings/settings.js';
import { refused } from '../support/refusal.js';
import { DIESEL, step, useWorld } from '../support/world.js';
import { peopleIn } from './people.js';

const world = useWorld();
const { text, pickUp, textsTo, fire } = peopleIn(world);
const PHONE = '+14135550101';
const ladder = (contact) => [step('1h', { name: 'Dispatch', ...contact })];
const SPELLINGS = ['Front St at Grape St', 'grape street & front street', 'Front and Grape'];
const flood = async (count) => {
  const spills = [];
  for (let n = 0; n < count; n++) spills.push(await world.report({ location: SPELLINGS[n % 3] }));
  return spills;
};
const answered = async () =>
  (await world.sql('SELECT case_id FROM alerts WHERE acknowledged_at IS NOT NULL')).length;

test('thirty reports of one spill are two texts, and another spill is not held back', async () => {
  await world.loadContacts({ fire: ladder({ sms: PHONE }) });
  await flood(30);
  await world.report({ location: 'Memorial Dr' });
  expect(world.phones.texts.map(({ body }) => /Front St|Memorial/.exec(body)[0])).toEqual([
    'Front St',
    'Memorial',
  ]);
  expect(world.receivers.at('police')).toHaveLength(31);

  await world.jump('2m');
  expect(world.phones.texts).toHaveLength(3);
  expect(world.phones.texts[2].body).toMatch(
    /^29 reports in one.*diesel.*ACK 1030 to answer for all/,
  );
  expect(await world.phones.text(PHONE, 'ACK 1030')).toMatch(/Acknowledged 1030 and 28 more/);
  expect(await answered()).toBe(29);
});

test('a phone has one call at a time, and another spill goes ahead of the flood', async () => {
  await world.loadContacts({ fire: ladder({ voice: PHONE }) });
  await flood(30);
  await world.report({ location: 'Memorial Dr' });
  expect(world.phones.calls).toHaveLength(1);

  const hear = async (index) => {
    await world.settle();
    const call = await world.phones.calls[index].answer();
    await call.press('1');
    return call.transcript;
  };
  expect(await hear(0)).toMatch(/Front St/);
  expect(await hear(1)).toMatch(/Memorial Dr/);
  expect(await answered()).toBe(2);
  await world.jump('2m');
  expect(await hear(2)).toMatch(/29 reports in one/);
  expect([await answered(), world.phones.calls.length, world.phones.doubleRings]).toEqual([
    31, 3, 0,
  ]);
});

test('a worse class or an injury at the same place is news', async () => {
  await world.loadContacts({ fire: ladder({ sms: PHONE }) });
  for (const fields of [{}, {}, { material: 'chlorine' }, { injuries: true }])
    await world.report(fields);
  expect(world.phones.texts).toHaveLength(3);
});

test('a key acknowledges only the spills that were read out', async () => {
  await world.loadContacts({ fire: ladder({ voice: PHONE }) });
  for (const name of ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir'])
    await world.report({ location: `${name} St` });
  await world.phones.calls[0].voicemail();
  await world.settle();
  const call = await world.phones.calls[1].answer();
  await call.press('1');
  await world.settle();

  expect(call.transcript).toMatch(/3 separate spills.*Birch.*Cedar.*Elm/);
  expect(await answered()).toBe(3);
  expect((await world.phones.calls[2].answer()).heard).toMatch(/Fir St/);
});

test('one dispatcher for two departments gets one call, and answers for both', async () => {
  await world.loadContacts({ fire: ladder({ voice: PHONE }), police: ladder({ voice: PHONE }) });
  const spill = await world.report();
  const call = await world.phones.calls[0].answer();
  expect(call.heard).toMatch(
    /Fire Department.*Police Department|Police Department.*Fire Department/,
  );
  await call.press('1');
  expect(await world.statuses(spill)).toMatchObject({
    fire: 'acknowledged',
    police: 'acknowledged',
  });
  expect(world.phones.calls).toHaveLength(1);
});

test('a call whose callback is lost does not hold up the next', async () => {
  await world.loadContacts({ fire: ladder({ voice: PHONE }) });
  world.phones.losesCallbacks = true;
  await world.report();
  await world.report({ location: 'Memorial Dr' });
  await world.jump('90s');
  expect(world.phones.calls).toHaveLength(1);
  await world.phones.calls[0].voicemail();
  await world.settle();
  expect(world.phones.calls).toHaveLength(2);
});

test('a call whose creation was cut off is not doubled once its callback comes', async () => {
  await world.loadContacts({ fire: ladder({ voice: PHONE }) });
  world.phones.mishaps = ['accept-then-reset'];
  await world.report();
  await world.jump('2s');
  await world.phones.calls[0].end('ringing');
  await world.jump('30s');
  expect(world.phones.calls).toHaveLength(1);
});

test('two instances do not ring one phone twice', async () => {
  await world.loadContacts({ fire: ladder({ voice: PHONE }) });
  const settings = Settings.load({ PORT: '0', ...world.phones.env });
  const other = await startService({ ...world.platform, settings }, false);
  const posts = Array.from({ length: 12 }, (_, n) =>
    fetch(`${n % 2 ? world.url : settings.publicUrl}/api/v1/reports`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ ...DIESEL, location: `${n} Main St` }),
    }),
  );
  await Promise.all(posts);
  await Promise.all([world.app, other.app].map((app) => app.get(SendPool).drain()));
  await other.app.close();
  expect(world.phones.calls).toHaveLength(1);
});

test('two spills in places with no name are both sent at once', async () => {
  await world.loadContacts({ fire: ladder({ sms: PHONE }) });
  for (let n = 0; n < 2; n++) await world.report({ location: 'the parking lot' });
  expect(world.phones.texts).toHaveLength(2);
});

test('a tanker on the road of a puddle goes at once, and leads its own call', async () => {
  await world.loadContacts({ fire: ladder({ voice: PHONE, sms: PHONE }) });
  await world.report({ material: 'motor oil', quantity: 'a puddle' });
  await world.report({ material: 'gasoline', quantity: '8,000 gallons' });
  await world.report({ material: 'motor oil', quantity: 'a few drops' });
  expect(textsTo(PHONE)[1]).toMatch(/^URGENT.*gasoline.*8,000 gallons/);
  await pickUp(PHONE, '1');
  expect(await answered()).toBe(1);
  expect(await pickUp(PHONE)).toMatch(
    /^[^.]*\. Listen[^.]*\. 2 separate spills. Oil spill, gasoline, 8,000 gallons/,
  );
});

test.each([
  { material: 'gasoline' },
  { quantity: '50 gallons' },
  { stillFlowing: true },
  { reachedDrain: true },
])('a report of the same place with %j is never held back', async (more) => {
  await world.loadContacts({ fire: ladder({ sms: PHONE }) });
  for (const fields of [{}, {}, more]) await world.report({ quantity: '6 gallons', ...fields });
  expect(textsTo(PHONE)).toHaveLength(2);
});

test('with no amounts, reports of one place that say different things are each sent', async () => {
  await world.loadContacts({ fire: ladder({ sms: PHONE }) });
  for (const description of ['small puddle', 'tanker rolled over and split', 'some spots']) {
    await world.report({ description });
  }
  expect(textsTo(PHONE)).toHaveLength(3);
});

test('a summary gives the largest amount', async () => {
  await world.loadContacts({ fire: ladder({ sms: PHONE }) });
  for (const gallons of [6, 20, 7]) await world.report({ quantity: `${gallons} gallons` });
  await world.jump('2m');
  expect(textsTo(PHONE)[1]).toMatch(/^2 reports in one. The worst:.*20 gallons/);
});

test('after sixty pranks, chlorine is next on the phone and first on the board', async () => {
  await world.loadContacts({ fire: [step('5m', { name: 'Dispatch', voice: PHONE, sms: PHONE })] });
  const pranks = [];
  for (let n = 1; n <= 60; n++) {
    pranks.push((await world.report({ material: undefined, location: `${n} Elm St` })).reference);
  }
  const chlorine = await world.report({ material: 'chlorine', injuries: true, location: 'Ash St' });
  expect(textsTo(PHONE).at(-1)).toMatch(/^URGENT.*chlorine/);
  await pickUp(PHONE);
  expect(await pickUp(PHONE, '1')).toMatch(
    /^[^.]*\. Listen[^.]*\. Reported hazardous spill: chlorine/,
  );
  expect([await fire(chlorine), await answered()]).toEqual(['acknowledged', 1]);
  expect(await world.read('/staff/board')).toMatch(/reload to see what is new. Chlorine at Ash St/);

  expect(await pickUp(PHONE, '1')).toMatch(/59 similar Chicopee reports.* and 56 more/);
  expect(await answered()).toBe(4);
  for (let minutes = 0; minutes < 10; minutes++) await world.jump('1m');
  expect(textsTo(PHONE).length).toBeLessThan(15);

  const order = { spills: pranks, reason: 'Pranks' };
  const before = textsTo(PHONE).length;
  await world.staff('post', '/api/v1/stand-downs').send(order).expect(201);
  await world.jump('1h');
  expect(textsTo(PHONE)[before]).toMatch(/^STAND DOWN from \d+ Chicopee reports.*Pranks/);
  expect(
    textsTo(PHONE)
      .slice(before)
      .filter((body) => !body.startsWith('STAND DOWN')),
  ).toEqual([]);
  expect(textsTo(PHONE).length - before).toBeLessThan(10);
  expect(await text(PHONE, 'ACK')).toMatch(/No alert is waiting/);
});

test('many are stood down together or not at all, and never past news that was not seen', async () => {
  await world.loadContacts();
  const [first, second] = [await world.report(), await world.report({ location: 'Ash St' })];
  const spills = [first.reference, second.reference];
  const order = (fields) =>
    world.staff('post', '/api/v1/stand-downs').send({ spills, reason: 'Pranks', ...fields });
  await world.act(second, 'corrections', {
    fact: 'injuries',
    value: 'true',
    reason: 'Called back',
  });
  expect((await order({ seen: spills.map((it) => `${it}@1`) }).expect(409)).body.detail).toMatch(
    /newer news of 2026-1002/,
  );
  await order({ spills: [...spills, '2026-9999'] }).expect(
    refused(404, /No spill has .*2026-9999/),
  );
  expect((await world.spill(first)).stoodDownAt).toBeNull();
  expect([(await order()).body, (await order()).body]).toMatchObject([
    { stoodDown: spills },
    { stoodDown: [] },
  ]);
});
