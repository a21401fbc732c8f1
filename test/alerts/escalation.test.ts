import { describe, expect, test } from '@jest/globals';
import { refused } from '../support/refusal.js';
import { AGENCIES, pathOf, step, useWorld } from '../support/world.js';

const world = useWorld();
const hook = (name) => world.receivers.contact(name);
const told = (...names) => names.map((name) => world.receivers.at(name).length);
const acknowledge = (name, by = 'Lt. Ortiz') =>
  world.http
    .post(pathOf(world.receivers.at(name)[0].acknowledgeUrl))
    .send({ by })
    .expect(200);
const twoSteps = (agency) => [step('2m', hook(agency)), step('5m', hook(`${agency}-chief`))];

describe('a ladder', () => {
  test('moves on after its wait, for the department that has not answered and no other', async () => {
    await world.loadContacts({ fire: twoSteps('fire'), police: twoSteps('police') });
    const spill = await world.report();
    await acknowledge('fire');

    await world.jump('119s');
    expect(told('fire-chief', 'police-chief')).toEqual([0, 0]);
    await world.jump('1s');
    expect(told('fire-chief', 'police-chief')).toEqual([0, 1]);
    expect(await world.statuses(spill)).toMatchObject({
      fire: 'acknowledged',
      police: 'delivered',
    });
  });

  test('that runs out repeats its last step until someone answers, and alarms hourly', async () => {
    await world.loadContacts({ fire: twoSteps('fire') });
    const spill = await world.report();
    await world.jump('2m');
    expect(told('operator')).toEqual([0]);
    for (let repeat = 0; repeat < 3; repeat++) await world.jump('5m');

    expect(told('fire', 'fire-chief')).toEqual([1, 4]);
    expect(world.receivers.at('operator')).toMatchObject([
      { type: 'operator.alarm', cause: 'ladder-ran-out', case: spill.reference },
    ]);
    await world.jump('1h');
    await acknowledge('fire');
    await world.jump('1h');
    expect(told('fire-chief', 'operator')).toEqual([5, 2]);
  });

  test('whose last step is dead repeats the step that works as well', async () => {
    await world.loadContacts({ fire: twoSteps('fire') });
    world.receivers.plan('fire-chief', 404, 404);
    await world.report();
    await world.jump('2m');
    await world.jump('5m');
    expect(told('fire')).toEqual([2]);
  });

  test("sends an alarm that cannot reach the operator on down DPW's ladder", async () => {
    const dpw = [step('1h', hook('dpw')), step('1h', hook('dpw-chief'))];
    await world.loadContacts({ fire: [step('2m', hook('fire'))], dpw });
    await world.report();
    for (const name of ['operator', 'dpw']) world.receivers.plan(name, 404);
    await world.jump('2m');
    expect(world.receivers.at('dpw-chief')).toMatchObject([{ cause: 'ladder-ran-out' }]);
  });

  test("alarms DPW's first step where no operator is named", async () => {
    await world.loadContacts({ fire: [step('2m', hook('fire'))] }, { operator: null });
    await world.report();
    await world.jump('2m');
    expect(world.receivers.at('dpw').map(({ type }) => type)).toEqual([
      'spill.alert',
      'operator.alarm',
    ]);
  });

  test('passes an empty step at once', async () => {
    await world.loadContacts({ fire: [step('10m'), step('5m', hook('fire-chief'))] });
    await world.report();
    expect(told('fire-chief')).toEqual([1]);
  });

  test('passes a step at once when all of its sends have failed, and not before', async () => {
    await world.loadContacts({
      fire: [step('1h', hook('a'), hook('b')), step('5m', hook('fire-chief'))],
      police: [step('1h', hook('c'), hook('d')), step('5m', hook('police-chief'))],
    });
    for (const name of ['a', 'b', 'c']) world.receivers.plan(name, 404);
    await world.report();
    expect(told('fire-chief', 'police-chief')).toEqual([1, 0]);
  });

  test('passes a step whose sends have been failing for a minute, and keeps trying them', async () => {
    await world.loadContacts({ fire: [step('1h', hook('fire')), step('1h', hook('fire-chief'))] });
    world.receivers.plan('fire', ...Array(7).fill(503));
    await world.report();
    for (const delay of [1, 2, 4, 8, 16]) await world.jump(`${delay}s`);
    expect(told('fire-chief', 'operator')).toEqual([0, 0]);
    await world.jump('25s');
    expect(told('fire', 'fire-chief', 'operator')).toEqual([0, 1, 1]);
    await world.jump('25s');
    expect(told('fire')).toEqual([1]);
  });

  test('whose last step has failed alarms now and tries it again after the wait', async () => {
    await world.loadContacts({ fire: [step('2m', hook('fire'))] });
    world.receivers.plan('fire', 404);
    await world.report();
    expect(
      world.receivers
        .at('operator')
        .map(({ cause }) => cause)
        .sort(),
    ).toEqual(['ladder-ran-out', 'sending-fails']);
    expect(told('fire')).toEqual([0]);
    await world.jump('2m');
    expect(told('fire')).toEqual([1]);
  });

  test('does not stack repeats on a receiver that is still being retried', async () => {
    await world.loadContacts({ fire: [step('1m', hook('fire'))] });
    world.receivers.plan('fire', ...Array(99).fill(503));
    await world.report();
    for (let minute = 0; minute < 5; minute++) await world.jump('1m');
    world.receivers.plan('fire');
    await world.jump('30s');
    expect(told('fire')).toEqual([1]);
  });

  test('stopped at minute 2 of 5 and started at minute 7 runs its next step once', async () => {
    await world.loadContacts({ fire: [step('5m', hook('fire')), step('5m', hook('fire-chief'))] });
    await world.report();
    await world.jump('2m');
    await world.start();
    await world.jump('5m');
    await world.settle();
    expect(told('fire', 'fire-chief')).toEqual([1, 1]);
  });

  test('waits five real minutes when the clocks go back', async () => {
    await world.loadContacts({ fire: [step('5m', hook('fire')), step('5m', hook('fire-chief'))] });
    await world.jump('2027-11-07T05:58:00Z');
    await world.report();
    await world.jump('2027-11-07T06:02:59Z');
    expect(told('fire-chief')).toEqual([0]);
    await world.jump('2027-11-07T06:03:00Z');
    expect(told('fire-chief')).toEqual([1]);
  });

  test('tells a replacement contact at once, and the removed one nothing more', async () => {
    await world.loadContacts({ fire: twoSteps('fire') });
    world.receivers.plan('fire', 503);
    await world.report();
    await world.loadContacts({ fire: [step('1h', hook('relief'))] });
    await world.jump('2m');
    expect(told('fire', 'fire-chief', 'relief', 'police')).toEqual([0, 0, 1, 1]);
  });
});

describe('an acknowledgement link', () => {
  test('is not used up by scanners, and two presses make one acknowledgement', async () => {
    await world.loadContacts();
    const spill = await world.report();
    const link = pathOf(world.receivers.at('fire')[0].acknowledgeUrl);
    await world.http.head(link).expect(200);
    await world.http.get(link).expect(200);
    expect(await world.read(link)).toContain('Acknowledge for the Fire Department');
    expect((await world.statuses(spill)).fire).toBe('delivered');

    await world.http.post(link).type('form').send({ by: 'Lt. Ortiz' }).expect(303);
    await Promise.all([acknowledge('fire', 'Someone later'), acknowledge('fire')]);
    expect(await world.read(link)).toContain('Lt. Ortiz answered for the Fire Department');
    const entries = (await world.ledger(spill)).filter(({ type }) => type === 'alert.acknowledged');
    expect(entries).toMatchObject([{ data: { agency: 'fire', via: 'link' } }]);
  });

  test('that is wrong acknowledges nothing', async () => {
    await world.http
      .post('/ack/0123%00')
      .send({ by: 'Nobody' })
      .expect(refused(404, 'No alert has this link'));
  });

  test('withdraws a call that has not been placed yet', async () => {
    const chief = { name: 'Chief', voice: '+14135550101' };
    await world.loadContacts({ fire: [step('5m', hook('fire'), chief)] });
    world.phones.mishaps = [503];
    await world.report();
    await acknowledge('fire');
    await world.jump('1m');
    expect(world.phones.calls).toEqual([]);
  });
});

describe('a nonhazardous report', () => {
  const GRASS = { material: 'grass clippings' };
  const FOREMAN = { name: 'Foreman', voice: '+14135550103', sms: '+14135550103' };
  const rung = () => world.phones.calls.length + world.phones.texts.length;

  test('goes to DPW alone, in writing, and rings no phone by day or night', async () => {
    const desk = { name: 'Desk', email: 'dpw@example.org' };
    await world.loadContacts({ dpw: [step('1m', FOREMAN), step('1m', desk, hook('dpw'))] });
    const spill = await world.report(GRASS);
    await world.jump('6h');

    expect(spill).toMatchObject({ urgent: false, alerts: [{ agency: 'dpw' }] });
    expect(told(...AGENCIES)).toEqual([0, 0, 1, 0]);
    expect(world.mail.received).toHaveLength(1);
    expect(rung()).toBe(0);
  });

  test('is repeated on the next business morning if nobody answers', async () => {
    await world.loadContacts({ dpw: [step('1m', hook('dpw'))] });
    await world.report(GRASS);
    await world.jump('2026-11-27T07:59:00-05:00');
    expect(told('dpw')).toEqual([1]);
    await world.jump('1m');
    expect(told('dpw')).toEqual([2]);
  });

  test('waits for business hours where DPW has only a phone', async () => {
    await world.loadContacts({ dpw: [step('1m', FOREMAN)] });
    await world.jump('2026-11-25T22:00:00-05:00');
    await world.report(GRASS);
    await world.jump('2026-11-26T10:00:00-05:00');
    expect(rung()).toBe(0);
    await world.jump('2026-11-27T08:00:00-05:00');
    expect(rung()).toBe(2);
  });

  test('is not retried by phone into the night', async () => {
    await world.loadContacts({ dpw: [step('1m', { name: 'Foreman', sms: FOREMAN.sms })] });
    await world.jump('2026-11-30T15:59:00-05:00');
    world.phones.mishaps = [503];
    await world.report(GRASS);
    await world.jump('8h');
    expect(rung()).toBe(0);
    await world.jump('2026-12-01T08:00:00-05:00');
    expect(rung()).toBe(1);
  });

  test("falls back to the phone when DPW's only mailbox bounces", async () => {
    await world.loadContacts({ dpw: [step('1m', { ...FOREMAN, email: 'gone@example.org' })] });
    world.mail.plan('gone@example.org', 550);
    await world.report(GRASS);
    expect(rung()).toBe(2);
    expect(world.receivers.at('operator')).toMatchObject([{ cause: 'sending-fails' }]);
  });
});
