import { expect, test } from '@jest/globals';
import { Drills } from '../../src/alerts/drills/drills.service.js';
import { AGENCIES, pathOf, step, useWorld } from '../support/world.js';

const world = useWorld();
const DISPATCH = { name: 'Dispatch', voice: '+14135550101', email: 'gone@example.org' };
const CHIEF = { name: 'Chief', sms: '+14135550102', email: 'chief@example.org' };
const drills = () => world.receivers.at('dpw').length;

test('a drill is marked on every channel, and reports who was reached, how and how fast', async () => {
  await world.loadContacts({ fire: [step('2m', DISPATCH), step('5m', CHIEF)] });
  world.mail.plan('gone@example.org', 550);
  const reference = await world.app.get(Drills).start('chicopee', 300_000);
  await world.settle();
  await world.jump('20s');
  const call = await world.phones.calls[0].answer();
  await call.press('1');
  await world.jump('25s');
  await world.phones.text(CHIEF.sms, 'ACK 1001');
  await world.http.post(pathOf(world.receivers.at('police')[0].acknowledgeUrl)).send({});

  const page = await world.read(world.receivers.at('dpw')[0].acknowledgeUrl);
  const hook = world.receivers.at('dpw')[0];
  const { subject } = world.mail.received[0];
  for (const words of [call.transcript, world.phones.texts[0].body, subject, hook.material, page]) {
    expect(words).toMatch(/drill.*no spill/i);
  }
  expect(hook).toMatchObject({ type: 'drill', urgent: false });

  const { over, passed, text } = await world.app.get(Drills).result(reference);
  expect([over, passed]).toEqual([false, false]);
  expect(text).toMatch(
    /Step 1, Dispatch: answered by call after 20 s\n.*delivered.*\n.*FAILED.*550/,
  );
  expect(text).toContain('Step 2, Chief: answered by text after 45 s');
  expect(text).toContain('Board of Health: NO ANSWER');
});

test('a drill makes no spill, repeats nothing and raises no alarm', async () => {
  await world.loadContacts({ dpw: [step('1m', world.receivers.contact('dpw'))] });
  await world.app.get(Drills).start('chicopee', 300_000);
  await world.settle();
  await world.jump('3d');
  expect([drills(), await world.count('spills'), await world.count('reports')]).toEqual([1, 0, 0]);
  expect(world.receivers.at('operator')).toEqual([]);
});

test('a weekly drill runs once, steps over a holiday, and is reported to the operator', async () => {
  await world.loadContacts({}, { drills: { every: 'week', day: 'Thursday', at: '10:00 AM' } });
  await world.jump('2026-11-26T10:00:00-05:00');
  await world.jump('2026-11-27T09:59:00-05:00');
  expect(drills()).toBe(0);
  await world.jump('1m');
  await world.start();
  await world.jump('15m');
  await world.jump('15m');
  expect(drills()).toBe(1);
  expect(world.receivers.at('operator')).toMatchObject([
    { type: 'operator.report', text: expect.stringContaining('did NOT pass') },
  ]);

  await world.jump('2026-12-03T23:00:00-05:00');
  expect(drills()).toBe(1);
});

test("a monthly drill runs on the month's first such day", async () => {
  await world.loadContacts({}, { drills: { every: 'month', day: 'tuesday', at: '14:00' } });
  for (const day of ['01', '08', '15']) await world.jump(`2026-12-${day}T14:00:00-05:00`);
  expect(drills()).toBe(1);
});

async function drillAnsweredAtOneDesk(backup) {
  const ladder = [
    step('2m', { name: 'Desk', voice: DISPATCH.voice }, { name: 'Backup', ...backup }),
  ];
  await world.loadContacts(Object.fromEntries(AGENCIES.map((agency) => [agency, ladder])));
  const reference = await world.app.get(Drills).start('chicopee', 300_000);
  await world.settle();
  const call = await world.phones.callsTo(DISPATCH.voice)[0].answer();
  await call.press('1');
  return { call, result: () => world.app.get(Drills).result(reference) };
}

test("a shared phone hears every department, and a backup's silence fails nothing", async () => {
  const { call, result } = await drillAnsweredAtOneDesk({ voice: CHIEF.sms });
  await world.phones.callsTo(CHIEF.sms)[0].end('no-answer');
  for (const name of ['Fire', 'Police', 'Public Works', 'Health'])
    expect(call.transcript).toContain(name);
  expect(await result()).toMatchObject({
    over: true,
    passed: true,
    text: expect.stringContaining('Nobody answered'),
  });
});

test('a drill waits to hear of its texts, and names those that it never hears of', async () => {
  const { result } = await drillAnsweredAtOneDesk({ sms: CHIEF.sms });
  await world.phones.text(CHIEF.sms, 'ACK');
  expect(await result()).toMatchObject({ over: false, passed: false });
  await world.jump('5m');
  expect(await result()).toMatchObject({
    over: true,
    passed: true,
    text: expect.stringMatching(/NOT CONFIRMED.*Backup/),
  });
  await world.phones.texts[0].report('undelivered', '30034');
  expect((await result()).passed).toBe(false);
});
