import { describe, expect, test } from '@jest/globals';
import { refused } from '../support/refusal.js';
import { AGENCIES, pathOf, step, useWorld } from '../support/world.js';
import { CHIEF, DESK, peopleIn, RELIEF, RESIDENT } from './people.js';

const world = useWorld();
const { text, pickUp, correct, standDown, textsTo, fire } = peopleIn(world);
const FIRST = { reference: '2026-1001' };
const MAILBOX = { name: 'Mailbox', email: 'fire@example.org' };
const hooks = (name = 'fire') => world.receivers.at(name);
const answerAll = async (spill) => {
  for (const agency of AGENCIES) await world.act(spill, 'acknowledgements', { agency });
};

describe('a receiver that fails for a few seconds', () => {
  const failBriefly = async () => {
    const cap = { ...world.receivers.contact('cap'), format: 'cap' };
    await world.loadContacts({ fire: [step('1h', world.receivers.contact('fire'), cap, MAILBOX)] });
    for (const name of ['fire', 'cap']) world.receivers.plan(name, 503, 503);
    world.mail.plan(MAILBOX.email, 451, 451);
    return world.report();
  };

  test('gets the stand-down, and never the first page after it', async () => {
    await standDown(await failBriefly());
    await world.jump('30s');
    await world.jump('2h');
    expect(hooks()).toMatchObject([
      { type: 'spill.stand-down', status: 'stood-down', revision: 2 },
    ]);
    expect(hooks('cap')).toEqual([expect.stringMatching(/<msgType>Cancel<.*<references>/s)]);
    expect(world.mail.received.map(({ subject }) => subject)).toEqual([
      'Stood down by The admin token: It is water. Chicopee oil spill 2026-1001: diesel at Front St at Grape St',
    ]);
  });

  test('gets one page, with the corrected address, under a new id', async () => {
    await correct(await failBriefly(), 'location', '9 Elm St');
    await world.jump('30s');
    expect(hooks()).toMatchObject([
      { type: 'spill.alert', status: 'active', location: '9 Elm St' },
    ]);
    expect(hooks('cap')).toEqual([expect.stringMatching(/<msgType>Alert<.*9 Elm St/s)]);
    expect(world.mail.received).toMatchObject([
      { subject: expect.stringMatching(/^URGENT.*9 Elm St/) },
    ]);
    const tries = world.receivers.attempts.filter(({ name }) => name === 'fire');
    const [first, second, third] = tries.map(({ headers }) => headers['webhook-id']);
    expect([first === second, second === third]).toEqual([false, true]);
  });
});

test('news waits for the send that is under way, so that it cannot be overtaken', async () => {
  await world.loadContacts();
  world.receivers.plan('fire', 'hang');
  const { body: spill } = await world
    .staff('post', '/api/v1/reports')
    .send({ town: 'chicopee', location: 'Ash St' });
  await world
    .staff('post', `/api/v1/spills/${spill.reference}/stand-down`)
    .send({ reason: 'Water' });
  await world.receivers.until(() => hooks('police').length === 2);
  expect(hooks()).toEqual([]);
  await world.jump('10s');
  await world.jump('1s');
  expect(hooks()).toMatchObject([{ type: 'spill.stand-down' }]);
});

describe('grave news', () => {
  test('reopens a spill that was stood down and closed, and pages until it is answered', async () => {
    await world.loadContacts({ fire: [step('2m', world.receivers.contact('fire'))] });
    await text(RESIDENT, 'a drip of oil at 12 Front St');
    await standDown(FIRST);
    await world.act(FIRST, 'close', { outcome: 'Nothing found' });
    await text(RESIDENT, 'the tank burst, it is on fire and a man is burned');

    expect(await world.spill(FIRST)).toMatchObject({ closedAt: null, stoodDownAt: null });
    expect(await world.read('/staff/board')).toMatch(
      /Fire or explosion Someone is hurt.*Acknowledge for Fire/,
    );
    await world.jump('2m');
    expect(hooks().slice(2)).toMatchObject(
      Array(2).fill({ type: 'spill.alert', status: 'active', injuries: true }),
    );
    expect((await world.ledger(FIRST)).map(({ type }) => type)).toContain('spill.reopened');
  });

  test.each([
    ['it is on fire', true],
    ['a man is hurt', true],
    ['its more like 500 gallons', true],
    ['its more like 8 gallons', false],
    ['going in the drain', false],
  ])('in %j asks for a new answer: %s', async (words, asks) => {
    await world.loadContacts();
    await text(RESIDENT, '5 gallons of diesel at 12 Front St');
    await answerAll(FIRST);
    await text(RESIDENT, words);
    expect(hooks().at(-1)).toMatchObject({
      type: asks ? 'spill.alert' : 'spill.update',
      news: words,
    });
    expect(await fire(FIRST)).toBe(asks ? 'delivered' : 'acknowledged');
  });

  test('is an amount that has crept up, or an injury said again after a stand-down', async () => {
    await world.loadContacts();
    const spill = await world.report({ quantity: '10 gallons' });
    for (const amount of ['30 gallons', '60 gallons']) await correct(spill, 'amount', amount);
    expect(hooks().map(({ type }) => type)).toEqual(['spill.alert', 'spill.update', 'spill.alert']);

    await text(RESIDENT, 'oil on Ash St and the driver is hurt');
    await standDown({ reference: '2026-1002' });
    await text(RESIDENT, 'nobody came, he is still bleeding');
    expect(hooks().at(-1)).toMatchObject({ reference: '2026-1002', type: 'spill.alert' });
  });

  test("is not last week's record put straight, which waits for office hours to ring a phone", async () => {
    await world.loadContacts({ fire: [step('1h', { name: 'Desk', sms: DESK }, MAILBOX)] });
    const spill = await world.report({ quantity: '10 gallons' });
    await answerAll(spill);
    await world.jump('2026-12-01T23:00:00-05:00');
    await correct(spill, 'amount', '900 gallons');
    expect([await fire(spill), textsTo(DESK).length]).toEqual(['acknowledged', 1]);
    expect(world.mail.to(MAILBOX.email).at(-1).subject).toMatch(/^Update/);
    await world.jump('2026-12-02T08:00:00-05:00');
    expect(textsTo(DESK).at(-1)).toMatch(/^UPDATE 1001.*900 gallons/);
  });

  test('of a fire wakes people, though staff had lowered the class', async () => {
    await world.loadContacts({ fire: [step('1h', { name: 'Desk', sms: DESK })] });
    const spill = await world.report();
    await answerAll(spill);
    const lowered = { fact: 'classification', value: 'nonhazardous', decidedBy: 'The captain' };
    await world.act(spill, 'corrections', { ...lowered, reason: 'Seen' });
    await world.jump('2026-11-25T23:00:00-05:00');
    await correct(spill, 'description', 'the tank is on fire');
    expect(textsTo(DESK).at(-1)).toMatch(/^URGENT.*Fire or explosion/);
  });

  test('and all that follows reach a chief who answered on step 2', async () => {
    await world.loadContacts({
      fire: [step('2m', { name: 'Desk', sms: DESK }), step('5m', { name: 'Chief', sms: CHIEF })],
    });
    await text(RESIDENT, 'diesel at 12 Front St');
    await world.jump('2m');
    await text(CHIEF, 'ACK 1001');
    await text(RESIDENT, 'there is a drum of sulfuric acid too');
    await text(DESK, 'ACK 1001');
    await text(RESIDENT, 'its going in the drain');
    expect(textsTo(CHIEF)).toEqual([
      expect.stringMatching(/^URGENT.*oil spill/),
      expect.stringMatching(/^URGENT.*hazardous.*sulfuric acid/),
      expect.stringMatching(/^UPDATE.*Reached a drain/),
    ]);
  });
});

describe('a stand-down', () => {
  test('outlasts a busy phone and a correction, and every later message says so', async () => {
    await world.loadContacts({
      fire: [step('1h', { name: 'Chief', voice: CHIEF }, { name: 'Desk', sms: DESK }, MAILBOX)],
    });
    const spill = await world.report({ stillFlowing: true });
    await pickUp(CHIEF, '1');
    await standDown(spill);
    for (let tries = 0; tries < 5; tries++) {
      await world.phones.calls.at(-1).end('busy');
      await world.jump('10m');
    }
    await world.phones.calls.at(-1).end('busy');
    await correct(spill, 'location', '9 Elm St');

    const heard = await pickUp(CHIEF);
    expect(heard).toMatch(/^Stand down.*9 Elm St.*It is water/);
    expect(heard).not.toMatch(/flowing|press 1/i);
    expect(textsTo(DESK).at(-1)).toMatch(/^STAND DOWN 1001.*9 Elm St/);
    expect(world.mail.to(MAILBOX.email).at(-1).subject).toMatch(/^Stood down.*9 Elm St/);
    expect(hooks('police').at(-1)).toMatchObject({
      type: 'spill.stand-down',
      urgent: false,
      location: '9 Elm St',
    });
  });

  test('is texted again to someone who then picks up a call that was already ringing', async () => {
    await world.loadContacts({ fire: [step('1h', { name: 'Desk', voice: DESK, sms: DESK })] });
    await standDown(await world.report());
    expect(await pickUp(DESK)).toMatch(/^Urgent/);
    expect(textsTo(DESK).map((body) => body.slice(0, 10))).toEqual([
      'URGENT Chi',
      'STAND DOWN',
      'STAND DOWN',
    ]);
  });

  test("is first on the alert's page, with who ordered it and why", async () => {
    await world.loadContacts();
    await standDown(await world.report());
    const page = await world.read(hooks()[0].acknowledgeUrl);
    expect(page).toMatch(
      /Stood down by The admin token on Nov 25, 2026, 9:20 AM: It is water Oil spill/,
    );
    expect(page).not.toMatch(/Urgent|Acknowledge for/);
  });

  test("withdraws the operator's alarm that nobody has answered", async () => {
    await world.loadContacts({ fire: [step('1m', world.receivers.contact('fire'))] });
    world.receivers.plan('operator', 503);
    const spill = await world.report();
    await world.jump('1m');
    await standDown(spill);
    await world.jump('1m');
    expect(hooks('operator')).toEqual([]);
  });

  test('is taken back once, however often that is asked, and everyone must answer again', async () => {
    const cap = { ...world.receivers.contact('cap'), format: 'cap' };
    await world.loadContacts({ police: [step('1h', cap)] });
    const spill = await world.report();
    await answerAll(spill);
    await standDown(spill);
    const again = () => world.act(spill, 'alert-again', { reason: 'Wrong spill' });
    expect([await again(), await again()]).toEqual([{ alerted: true }, { alerted: false }]);

    expect(hooks().slice(2)).toMatchObject([
      {
        type: 'spill.alert',
        status: 'active',
        news: expect.stringMatching(/taken back.*Wrong spill/),
      },
    ]);
    expect(hooks('cap').map((xml) => /<msgType>(\w+)/.exec(xml)[1])).toEqual([
      'Alert',
      'Cancel',
      'Alert',
    ]);
    await world.http.post(pathOf(hooks()[0].acknowledgeUrl)).send({});
    expect(await fire(spill)).toBe('delivered');
  });
});

describe('with two reports linked', () => {
  const linkTwo = async () => {
    await world.loadContacts({ fire: [step('2m', { name: 'Desk', sms: DESK }, MAILBOX)] });
    const [main, other] = [await world.report(), await world.report({ location: 'Ash St' })];
    await world.act(main, 'link', { other: other.reference });
    return [main, other];
  };

  test('standing down the duplicate says that the spill is active, until it is not', async () => {
    const [main, other] = await linkTwo();
    expect(await standDown(other)).toEqual({ stoodDown: [other.reference] });
    expect(textsTo(DESK).at(-1)).toMatch(
      /^The spill is STILL ACTIVE as 1001. Only its other report, 1002, is withdrawn/,
    );
    expect(world.mail.received.at(-1).subject).toMatch(/^Spill still active as 2026-1001/);
    expect(hooks('police').at(-1)).toMatchObject({
      status: 'stood-down',
      stillActive: [main.reference],
    });
    await world.jump('2m');
    expect(textsTo(DESK).at(-1)).toMatch(/^URGENT.*ACK 1001/);

    await standDown(main, { reason: 'All pumped out' });
    expect(textsTo(DESK).at(-1)).toMatch(/^STAND DOWN.*All pumped out/);
    expect(hooks('police').slice(-2)).toMatchObject(
      Array(2).fill({ status: 'stood-down', stillActive: [] }),
    );
  });

  test.each([
    [0, undefined, ['2026-1001', '2026-1002']],
    [0, 'report', ['2026-1001']],
    [1, 'spill', ['2026-1001', '2026-1002']],
  ])('a stand-down of report %i with scope %s stops %j', async (index, scope, stopped) => {
    const spills = await linkTwo();
    expect((await standDown(spills[index], { scope })).stoodDown.sort()).toEqual(stopped);
    const before = textsTo(DESK).length;
    await world.jump('10m');
    expect(textsTo(DESK).length - before).toBe(2 - stopped.length);
  });

  test('grave news of the duplicate reopens the main spill too', async () => {
    const [main, other] = await linkTwo();
    await standDown(main);
    await world.act(main, 'close', { outcome: 'Nothing found' });
    await correct(other, 'injuries', 'true');
    expect([(await world.spill(main)).closedAt, (await world.spill(other)).closedAt]).toEqual([
      null,
      null,
    ]);
  });
});

describe('a contact who is replaced', () => {
  const replaceAfter = async (meanwhile) => {
    const contact = (name, sms) => ({ ...world.receivers.contact(name), sms });
    await world.loadContacts({
      fire: [step('1h', contact('fire', DESK), { name: 'Chief', voice: CHIEF })],
    });
    const spill = await world.report({ reporter: { name: 'Pat Quill' } });
    await meanwhile(spill);
    await world.loadContacts({ fire: [step('1h', contact('relief', RELIEF))] });
    return spill;
  };

  test('gets nothing more, and can neither read nor answer', async () => {
    const spill = await replaceAfter(() => undefined);
    const link = pathOf(hooks()[0].acknowledgeUrl);
    expect(
      (await world.http.get(link).expect(refused(410, 'the call list has changed'))).text,
    ).not.toContain('Quill');
    await world.http.post(link).send({}).expect(refused(410, 'the call list has changed'));
    expect(await text(DESK, 'ACK 1001')).toMatch(/No alert is waiting/);
    expect(await text(DESK, 'ACK 1001 on scene, 5 gallons of diesel')).toMatch(
      /no longer on the call list/,
    );
    await pickUp(CHIEF, '1');
    expect(world.phones.calls[0].heard).toMatch(/no longer on the call list/);
    await correct(spill, 'location', '9 Elm St');

    expect(await fire(spill)).toBe('delivered');
    expect([hooks().length, textsTo(DESK).length, world.phones.calls.length]).toEqual([1, 1, 1]);
    expect(hooks('relief').at(-1).location).toBe('9 Elm St');
  });

  test('after answering leaves a replacement who is told, asked nothing, and stood down', async () => {
    const spill = await replaceAfter(answerAll);
    await world.settle();
    await standDown(spill);
    expect(textsTo(RELIEF)).toEqual([
      expect.stringMatching(/^Chicopee oil spill.*Still active/),
      expect.stringMatching(/^STAND DOWN/),
    ]);
  });
});

describe('dangers in the words of a form', () => {
  test('are read, and marked as read from the words', async () => {
    await world.loadContacts({ police: [step('1h', { name: 'Desk', sms: DESK }, MAILBOX)] });
    const spill = await world.report({
      description: "Driver coughing, it's going in the drain",
      stillFlowing: false,
    });
    const read = {
      injuries: true,
      reachedDrain: true,
      readFromWords: ['injuries', 'reachedDrain'],
    };
    expect([spill, hooks()[0]]).toMatchObject([read, read]);
    expect(world.mail.received[0].text).toMatch(
      /Anyone hurt: YES \(read from the words\)\nStill flowing: No\n/,
    );
    expect(textsTo(DESK)[0]).toMatch(
      /Someone is hurt. Reached a drain or water. Read from the words/,
    );

    await correct(spill, 'injuries', 'true');
    expect((await world.spill(spill)).readFromWords).toEqual(['reachedDrain']);
  });

  test('do not overrule an answer', async () => {
    const spill = await world.report({ description: 'going in the drain', reachedDrain: false });
    expect(spill).toMatchObject({ reachedDrain: false, readFromWords: [] });
  });
});

test('when the clock is set back five hours, escalation, retries and calls go on', async () => {
  await world.loadContacts({
    fire: [step('2m', { name: 'Desk', voice: DESK }), step('1h', world.receivers.contact('chief'))],
    dpw: [step('1h', world.receivers.contact('dpw'))],
  });
  world.receivers.plan('police', 503);
  world.receivers.plan('dpw', 404);
  world.receivers.plan('operator', 503, 503);
  await world.report();
  await world.jump('2026-11-25T04:20:00-05:00');
  await world.report({ location: 'Ash St' });
  await world.jump('2s');
  expect([hooks('police').length, world.phones.calls.length]).toEqual([2, 2]);
  expect(hooks('operator').map(({ cause }) => cause)).toContain('sending-fails');
  await world.jump('2m');
  expect(hooks('chief')).toHaveLength(2);
});

test("a paging app's e-mail has its fields, and says when the spill is stood down", async () => {
  await world.loadContacts({ fire: [step('1h', { ...MAILBOX, format: 'cadpage' })] });
  await standDown(
    await world.report({ latitude: 42.148, longitude: -72.607, quantity: '30 gallons' }),
  );
  const [page, last] = world.mail.received.map((mail) => mail.text);
  expect(page).toMatch(
    /^CALL: Oil spill - diesel\nADDR: Front St at Grape St\nCITY: Chicopee\nID: 2026-1001\nGPS: 42.14800,-72.60700\nINFO: Active.*30 gallons.*\/ack\/\w+\n?$/,
  );
  expect(last).toMatch(/^CALL: STAND DOWN - Oil spill.*ID: 2026-1001.*It is water/s);
  const load = async () =>
    world.loadContacts({ fire: [step('1h', { name: 'App', sms: DESK, format: 'cadpage' })] });
  await expect(load()).rejects.toThrow(/needs an e-mail address/);
});
