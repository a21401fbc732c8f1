import { describe, expect, test } from '@jest/globals';
import { step, useWorld } from '../support/world.js';

const world = useWorld();
const DISPATCH = '+14135550101';
const CHIEF = '+14135550102';
const ladder = (first) => ({
  fire: [step('2m', { name: 'Dispatch', ...first }), step('5m', { name: 'Chief', voice: CHIEF })],
});
const fire = async (spill) => (await world.statuses(spill)).fire;

describe('an alert call', () => {
  test('is acknowledged by pressing 1, in the name of the contact', async () => {
    await world.loadContacts(ladder({ voice: DISPATCH }));
    const spill = await world.report();
    const call = await world.phones.calls[0].answer();
    await call.press('7');
    expect(await fire(spill)).not.toBe('acknowledged');
    await call.press('1');

    expect(call.heard).toMatch(/Acknowledged/);
    expect((await world.spill(spill)).alerts[0]).toMatchObject({ acknowledgedBy: 'Dispatch' });
    await world.jump('2m');
    expect(world.phones.callsTo(CHIEF)).toEqual([]);
  });

  test('that ends at voicemail is not acknowledged, and escalates on time', async () => {
    await world.loadContacts(ladder({ voice: DISPATCH }));
    const spill = await world.report();
    await world.phones.calls[0].voicemail();
    await world.jump('119s');
    expect(await fire(spill)).toBe('sent');
    expect(world.phones.callsTo(CHIEF)).toEqual([]);
    await world.jump('1s');
    expect(world.phones.callsTo(CHIEF)).toHaveLength(1);
  });

  test.each(['busy', 'no-answer', 'failed'])('that ends %s escalates at once', async (status) => {
    await world.loadContacts(ladder({ voice: DISPATCH }));
    await world.report();
    await world.phones.calls[0].end(status);
    await world.settle();
    expect(world.phones.callsTo(CHIEF)).toHaveLength(1);
  });

  test("reads a reporter's markup and control characters as words", async () => {
    await world.loadContacts(ladder({ voice: DISPATCH }));
    await world.report({ description: 'O’Neil & Sons <dock>\u000B</Say><Hangup/>' });
    const call = await world.phones.calls[0].answer();
    expect(call.heard).toMatch(/O’Neil and Sons dock.*Press 1/);
  });
});

describe('an alert text', () => {
  test('stays delivered when its callbacks come out of order', async () => {
    await world.loadContacts(ladder({ sms: DISPATCH }));
    const spill = await world.report();
    for (const status of ['delivered', 'sent', 'sending']) {
      expect((await world.phones.texts[0].report(status)).status).toBe(204);
    }
    expect(await fire(spill)).toBe('delivered');
    expect(world.phones.texts[0].validFor).toBeLessThan(3600);
  });

  test("keeps a callback that beats Twilio's reply", async () => {
    await world.loadContacts(ladder({ sms: DISPATCH }));
    world.phones.mishaps = ['early-callback'];
    expect(await fire(await world.report())).toBe('delivered');
  });

  test.each([
    [429, 1],
    [500, 1],
    ['accept-then-reset', 2],
  ])('is sent again after %s', async (mishap, copies) => {
    await world.loadContacts(ladder({ sms: DISPATCH }));
    world.phones.mishaps = [mishap];
    await world.report();
    await world.jump('1s');
    expect(world.phones.texts).toHaveLength(copies);
  });

  test('to a number that has opted out is flagged and not retried, and the call still goes', async () => {
    await world.loadContacts({
      fire: [step('2m', { name: 'Dispatch', voice: DISPATCH, sms: DISPATCH })],
    });
    await world.report();
    await world.phones.texts[0].report('failed', '21610');
    await world.phones.calls[0].voicemail();
    await world.jump('2m');

    expect(world.phones.texts).toHaveLength(1);
    expect(world.phones.calls).toHaveLength(2);
    expect(world.receivers.at('operator')[0].text).toMatch(/Dispatch.*opted out/);
  });
});

describe("Twilio's signature", () => {
  test('is checked against the public address, behind an https proxy', async () => {
    await world.start({ PUBLIC_URL: 'https://spill.example' });
    await world.loadContacts(ladder({ voice: DISPATCH }));
    const spill = await world.report();
    const call = await world.phones.calls[0].answer();
    const action = call.gather.getAttribute('action');
    expect(action).toMatch(/^https:\/\/spill\.example\//);

    expect((await world.phones.post(action, { Digits: '7' }, { Digits: '1' })).status).toBe(403);
    await world.http.post(new URL(action).pathname).type('form').send({ Digits: '1' }).expect(403);
    expect(await fire(spill)).toBe('sent');
    await call.press('1');
    expect(await fire(spill)).toBe('acknowledged');
  });
});
