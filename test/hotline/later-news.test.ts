import { expect, test } from '@jest/globals';
import { pathOf, step, useWorld } from '../support/world.js';

const world = useWorld();
const [CHIEF, DEPUTY, RESIDENT] = ['+14135550101', '+14135550102', '+14135550177'];
const fire = async () => (await world.statuses({ reference: '2026-1001' })).fire;
const ladder = (chief) =>
  world.loadContacts({
    fire: [step('2m', { name: 'Chief', ...chief }), step('1h', { name: 'Deputy', sms: DEPUTY })],
  });
const text = async (body, from = RESIDENT) => {
  const reply = await world.phones.text(from, body);
  await world.settle();
  return reply;
};
const hear = async (index) => (await world.phones.callsTo(CHIEF)[index].answer()).heard;

async function startCall() {
  await ladder({ voice: CHIEF });
  await text('diesel at 12 Front St');
  return world.phones.calls[0].answer();
}

test('a new place every 30 seconds is summed up, and the ladder climbs on time', async () => {
  await ladder({ sms: CHIEF });
  for (const name of ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir', 'Grape']) {
    expect(world.phones.textsTo(DEPUTY).length > 0).toBe(['Fir', 'Grape'].includes(name));
    await text(`oil on ${name} St`);
    await world.jump('30s');
  }
  const bodies = world.phones.textsTo(CHIEF).map(({ body }) => body);
  expect(bodies).toHaveLength(4);
  expect(bodies[3]).toContain('Grape St; earlier: Fir St; Elm St; Cedar St; Birch St; Ash St');

  await text('chlorine on Hazel St');
  expect(world.phones.textsTo(CHIEF).at(-1).body).toMatch(/hazardous.*Hazel/);
});

test('an ACK does not cover a fresh page that the phone has not been sent', async () => {
  await startCall();
  await text('chlorine cloud at 90 Meadow St');
  expect(await text('ACK 1001', CHIEF)).toMatch(/NEWER news: hazardous spill at 90 Meadow St/);
  expect(await fire()).not.toBe('acknowledged');
  expect(await text('ACK 1001', CHIEF)).toMatch(/^Acknowledged 1001/);
  expect(await fire()).toBe('acknowledged');
});

test('a key pressed about old news says that there is newer, which then rings', async () => {
  const call = await startCall();
  await text('chlorine cloud at 90 Meadow St');
  await call.press('1');
  await world.settle();
  expect(call.heard).toMatch(/newer news.*90 Meadow/);
  expect(await fire()).not.toBe('acknowledged');
  expect(await hear(1)).toMatch(/90 Meadow/);
});

test('a call about old news can still pass the alert on', async () => {
  const call = await startCall();
  await text('chlorine cloud at 90 Meadow St');
  await call.press('2');
  await world.settle();
  expect(world.phones.textsTo(DEPUTY)).toHaveLength(1);
});

test('a new danger rings a chief who takes no texts', async () => {
  await (await startCall()).press('1');
  await text('it just exploded, 2 people burned, going into the river');
  expect(await hear(1)).toMatch(/Fire or explosion. Someone is hurt. Reached a drain/);
});

test('a call that is queued says the place that has come since, and is not doubled', async () => {
  await ladder({ voice: CHIEF });
  await text('sewage on Ash St', '+14135550178');
  await text('diesel everywhere');
  await text('120 Grattan');
  await world.phones.calls[0].voicemail();
  await world.settle();
  expect(await hear(1)).toMatch(/Place: 120 Grattan/);
  await world.phones.calls[1].press('1');
  await world.settle();
  expect(world.phones.calls).toHaveLength(2);
});

test('an update that is held back does not arrive after the one that corrects it', async () => {
  await ladder({ sms: CHIEF });
  for (const body of ['diesel', 'idk', 'hold on let me check', '120 Grattan']) await text(body);
  await world.jump('2m');
  expect(world.phones.textsTo(CHIEF).at(-1).body).toMatch(/^UPDATE.*120 Grattan/);
});

test('a guessed place gives way to a real one, with no fresh page', async () => {
  await world.loadContacts();
  for (const body of ['diesel', 'Willimansett', '120 Grattan']) await text(body);
  expect(world.receivers.at('fire').at(-1)).toMatchObject({
    type: 'spill.update',
    location: '120 Grattan',
  });
});

test('an alert text says the place once', async () => {
  await ladder({ sms: CHIEF });
  await text('diesel at 12 Front St');
  expect(world.phones.textsTo(CHIEF)[0].body).toContain('spill: diesel at 12 Front St. ');
});

test('a stand-down rings a chief who takes no texts', async () => {
  await (await startCall()).press('1');
  await world.act({ reference: '2026-1001' }, 'stand-down', { reason: 'It is water' });
  expect(await hear(1)).toMatch(/12 Front St.*STAND DOWN.*It is water/);
});

test('a stand-down does not ring someone whose first call had not left', async () => {
  const call = await startCall();
  const queued = await world.report({ location: '90 Meadow St' });
  await world.act(queued, 'stand-down', { reason: 'It is water' });
  await call.press('1');
  await world.jump('5m');
  expect(world.phones.callsTo(CHIEF)).toHaveLength(1);
});

test('a call about old news cannot pass on an alert that is now with someone else', async () => {
  await world.loadContacts({
    fire: [
      step('2m', { name: 'Deputy', sms: DEPUTY }),
      step('1h', { name: 'Chief', voice: CHIEF }),
    ],
  });
  await text('diesel at 12 Front St');
  await world.jump('2m');
  const call = await world.phones.calls[0].answer();
  await text('ACK 1001', DEPUTY);
  await text('chlorine cloud at 90 Meadow St');
  await call.press('2');
  expect(call.heard).toMatch(/newer news, and others/);
});

test('a system that answers old news is given the link for the new', async () => {
  await world.loadContacts();
  await text('diesel at 12 Front St');
  await text('chlorine cloud at 90 Meadow St');
  const [old, fresh] = world.receivers.at('fire').map(({ acknowledgeUrl }) => acknowledgeUrl);
  const answer = async (url) => (await world.http.post(pathOf(url)).send({})).body;
  expect((await answer(old)).newerAcknowledgeUrl).toBe(fresh);
  expect((await answer(fresh)).newerAcknowledgeUrl).toBeNull();
});

test('a stand-down rings someone who heard only an alert that has been replaced', async () => {
  const call = await startCall();
  await text('chlorine cloud at 90 Meadow St');
  await world.act({ reference: '2026-1001' }, 'stand-down', { reason: 'It is water' });
  await call.press('1');
  await world.settle();
  expect(await hear(1)).toMatch(/STAND DOWN/);
});
