import { describe, expect, test } from '@jest/globals';
import { refused } from '../support/refusal.js';
import { step, useWorld } from '../support/world.js';

const world = useWorld();
const FORGED = refused(403, 'X-Twilio-Signature: Does not match');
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

  test('says it all twice, and passes to the next step on 2, once', async () => {
    const relief = step('5m', world.receivers.contact('relief'));
    await world.loadContacts({ fire: [...ladder({ voice: DISPATCH }).fire, relief] });
    const spill = await world.report();
    const call = await world.phones.calls[0].answer();
    expect(call.heard.match(/diesel.*?Press 1 to acknowledge, or 2/g)).toHaveLength(2);
    const action = call.gather.getAttribute('action');
    await call.press('2');
    await world.phones.post(action, { Digits: '2' });
    await world.settle();

    expect(call.heard).toMatch(/Passed on/);
    expect(await fire(spill)).toBe('delivered');
    expect(world.phones.callsTo(CHIEF)).toHaveLength(1);
    expect(world.receivers.at('relief')).toEqual([]);
  });

  test('passed by the last contact says that it is still open', async () => {
    await world.loadContacts({ fire: [step('2m', { name: 'Chief', voice: CHIEF })] });
    await world.report();
    const call = await world.phones.calls[0].answer();
    await call.press('2');
    await world.settle();
    expect(call.heard).toMatch(/nobody after you/);
    expect(world.receivers.at('operator')).toMatchObject([{ cause: 'ladder-ran-out' }]);
  });

  test('to a busy line is dialed again within 30 seconds, but not once it is answered for', async () => {
    await world.loadContacts(ladder({ voice: DISPATCH }));
    await world.report();
    await world.phones.calls[0].end('busy');
    await world.phones.calls[0].end('initiated');
    world.phones.calls[0].status = 'busy';
    await world.jump('29s');
    const [, again] = world.phones.callsTo(DISPATCH);

    await (await world.phones.callsTo(CHIEF)[0].answer()).press('1');
    await again.end('no-answer');
    await world.jump('29s');
    expect(world.phones.callsTo(DISPATCH)).toHaveLength(2);
  });

  test('is dialed again when its callbacks come at once', async () => {
    await world.loadContacts(ladder({ voice: DISPATCH }));
    await world.report();
    const [call] = world.phones.calls;
    call.status = 'busy';
    const post = (CallStatus) =>
      world.phones.post(call.request.StatusCallback, { CallSid: call.sid, CallStatus });
    await Promise.all(['busy', 'initiated', 'ringing'].map(post));
    await world.jump('29s');
    expect(world.phones.callsTo(DISPATCH)).toHaveLength(2);
  });

  test('whose key cannot be stored says how else to answer', async () => {
    await world.loadContacts(ladder({ voice: DISPATCH }));
    await world.report();
    const call = await world.phones.calls[0].answer();
    await world.sql('ALTER TABLE alerts ADD CONSTRAINT broken CHECK (acknowledged_at IS NULL)');
    await call.press('1');
    await world.sql('ALTER TABLE alerts DROP CONSTRAINT broken');
    expect(call.heard).toMatch(/not taken.*link.*A C K/);
    expect(world.takeErrors()).toHaveLength(1);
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

describe('the operator', () => {
  test.each([
    ['30005', /not in service/],
    ['30034', /not registered/],
  ])('is told of a text that fails with %s, and the next step goes now', async (code, words) => {
    await world.loadContacts(ladder({ sms: DISPATCH }));
    await world.report();
    await world.phones.texts[0].report('undelivered', code);
    await world.settle();
    expect(world.receivers.at('operator')).toMatchObject([{ text: expect.stringMatching(words) }]);
    expect(world.phones.callsTo(CHIEF)).toHaveLength(1);
  });

  test('is told when a contact texts STOP, who gets texts again after START', async () => {
    await world.loadContacts(ladder({ sms: DISPATCH }));
    expect(await world.phones.text(DISPATCH, 'Stop')).toBeNull();
    await world.settle();
    expect(world.receivers.at('operator')).toMatchObject([{ cause: 'opted-out' }]);
    expect(await world.phones.text(DISPATCH, 'START')).toBeNull();
    await world.report();
    expect(world.phones.texts).toHaveLength(1);
    expect(await world.count('reports')).toBe(1);
  });
});

describe('a reply of ACK', () => {
  const twoSpills = async () => {
    await world.loadContacts(ladder({ sms: DISPATCH }));
    return [await world.report(), await world.report({ location: 'Memorial Dr' })];
  };

  test.each([
    ' ack 1002. ',
    'ACK #1002',
    'Ack1002',
    'ACK 2026-1002 on my way',
    'ok ack 1002',
    '1002 ack',
    'akc 1002',
    'ACK 1002 en route to Memorial Dr',
  ])('as %j acknowledges that spill alone, for that department alone', async (body) => {
    const [first, second] = await twoSpills();
    expect(await world.phones.text(DISPATCH, body)).toMatch(/^Acknowledged 1002\..*ACK 1001/);
    expect(await fire(first)).toBe('sent');
    expect(await world.statuses(second)).toMatchObject({
      fire: 'acknowledged',
      dpw: 'delivered',
    });
    expect(await world.count('reports')).toBe(2);
  });

  test('with no code asks which of two, and acknowledges the only one', async () => {
    const [first] = await twoSpills();
    expect(await world.phones.text(DISPATCH, 'ACK')).toMatch(
      /Which\?.*1002.*1001|Which\?.*1001.*1002/,
    );
    await world.phones.text(DISPATCH, 'ACK 1002');
    expect(await fire(first)).toBe('sent');
    await world.phones.text(DISPATCH, 'ack');
    expect(await fire(first)).toBe('acknowledged');
    expect(await world.count('reports')).toBe(2);
  });

  test('counts from a chief who has not been paged yet, and not from a stranger', async () => {
    const [first] = await twoSpills();
    expect(await world.phones.text('+14135550177', 'ACK 1001')).toMatch(/No alert is waiting/);
    expect(await world.phones.text(CHIEF, 'ACK 1999')).toMatch(/Nothing was acknowledged/);
    expect(await fire(first)).toBe('sent');
    await world.phones.text(CHIEF, 'ACK 1001');
    expect((await world.spill(first)).alerts[0].acknowledgedBy).toBe('Chief');
    expect(await world.count('reports')).toBe(2);
  });

  test.each([
    'ok on my way',
    '👍',
    'Liked “URGENT Chicopee oil spill”',
    "I'm driving with Focus on",
    'Engine 2 responding',
    'got it thx',
    'who is this',
    'ack? cant respond im out of town',
    'ACK 1001 but I am off duty',
  ])('is asked for when a contact says %j, which is no report', async (body) => {
    const [first] = await twoSpills();
    expect(await world.phones.text(DISPATCH, body)).toMatch(/not taken as an ack.*ACK 100/);
    expect(await fire(first)).toBe('sent');
    expect(await world.count('reports')).toBe(2);
  });

  test.each([
    'Ack 1001. Also second spill, chlorine leak at 80 Meadow St',
    'ACK 1001 on scene. more diesel by walmart too',
  ])('as %j acknowledges, and reports the rest', async (body) => {
    const [first] = await twoSpills();
    const reply = await world.phones.text(DISPATCH, body);
    expect(reply).toMatch(/^Acknowledged 1001.*report 2026-1003/);
    expect(await fire(first)).toBe('acknowledged');
  });

  test('with no code does not cover an alert that the phone was never sent', async () => {
    const [first, second] = await twoSpills();
    await world.phones.text(DISPATCH, 'ACK 1002');
    expect(await world.phones.text(CHIEF, 'ACK')).toMatch(/Nothing was acknowledged.*ACK 1001/);
    expect([await fire(first), await fire(second)]).toEqual(['sent', 'acknowledged']);
  });

  test("does not stand in the way of a contact's own report", async () => {
    await twoSpills();
    await world.phones.text(DISPATCH, 'ok another one, oil on Chicopee St');
    expect(await world.count('reports')).toBe(3);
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

    FORGED(await world.phones.post(action, { Digits: '7' }, { Digits: '1' }));
    await world.http
      .post(new URL(action).pathname)
      .type('form')
      .send({ Digits: '1' })
      .expect(FORGED);
    expect(await fire(spill)).toBe('sent');
    await call.press('1');
    expect(await fire(spill)).toBe('acknowledged');
  });
});
