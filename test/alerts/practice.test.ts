import { expect, test } from '@jest/globals';
import { PhoneWorker } from '../../src/alerts/sending/phone-worker.js';
import { SendPool } from '../../src/platform/outbox/send-pool.service.js';
import { refused } from '../support/refusal.js';
import { DIESEL, useWorld } from '../support/world.js';

const world = useWorld();

test('before contacts are loaded, alerts go to the inbox and nowhere else', async () => {
  const spill = await world.report();
  await world.jump('2m');
  await world.jump('1h');

  const inbox = await world.read('/practice');
  expect(inbox).toMatch(/URGENT Chicopee oil spill.*diesel at Front St at Grape St/);
  for (const agency of ['Fire', 'Police', 'DPW', 'Health']) {
    expect(inbox).toContain(`Answer as ${agency}`);
  }
  expect(inbox).toContain('Phone call to Duty chief');
  expect([world.phones.calls, world.phones.texts, world.mail.received]).toEqual([[], [], []]);
  expect(Object.values(await world.statuses(spill))).toEqual(Array(4).fill('pending'));
});

test('an update that was held while a caller spoke goes to the inbox, and to no phone', async () => {
  const call = await world.phones.dial('+14135550177');
  for (const words of ['diesel', '12 Front St', 'ten gallons']) await call.say(words);
  world.clock.time = new Date(world.clock.time.getTime() + 121_000);
  await world.app.get(PhoneWorker).run();
  await world.app.get(SendPool).drain();
  expect([world.phones.calls, world.phones.texts]).toEqual([[], []]);
  expect(await world.read('/practice')).toMatch(/UPDATE 1001.*Ten gallons/);
});

test('every page and API reply says that no department was told', async () => {
  const spill = await world.report();
  const replies = await Promise.all([
    world.http.get('/report'),
    world.http.get('/practice'),
    world.http.get('/no-such-page').accept('html'),
    world.http.get(new URL(spill.receiptUrl).pathname),
    world.http.get('/health/ready'),
    world.http.get('/api/v1/towns/chicopee/clocks/confirm-in-writing?from=2026-11-25'),
    world.http.post('/api/v1/classify').send(DIESEL),
    world.http.post('/api/v1/reports').send(DIESEL),
    world.http.post('/api/v1/reports').type('json').send('{'),
    world.staff('get', `/api/v1/spills/${spill.reference}`),
  ]);
  for (const { text } of replies) expect(text).toContain('no department was told');
});

test('loading contacts ends practice, and pages nobody about a practice report', async () => {
  const practice = await world.report();
  await world.loadContacts();
  await world.jump('2m');
  await world.jump('2d');

  expect(world.receivers.attempts).toEqual([]);
  await world.http.get('/practice').expect(refused(404, 'practice is over'));
  expect(await world.read(practice.receiptUrl)).toContain('no department was told');
  expect(await world.read('/report')).not.toMatch(/practice|Amesbury/i);
});

test('once one town has contacts, another without them takes no report', async () => {
  await world.loadContacts();
  const request = world.http.post('/api/v1/reports').send({ ...DIESEL, town: 'amesbury' });
  const { body } = await request.expect(400);
  expect(body.errors).toEqual([{ field: 'town', message: expect.stringContaining('911') }]);
});
