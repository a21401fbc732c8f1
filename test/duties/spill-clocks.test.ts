import { describe, expect, test } from '@jest/globals';
import { startWithClosure } from '../support/closure.js';
import { refused } from '../support/refusal.js';
import { pathOf, useWorld } from '../support/world.js';

const world = useWorld();
const DRIVER = { reporter: { role: 'responsible' } };
const PHONED = { ...DRIVER, channel: 'phone', facility: { kind: 'commercial' } };
const duties = (spill) => world.duties(spill);
const confirm = ({ reference }, fields = {}) =>
  world.staff('post', `/api/v1/spills/${reference}/confirmations`).send({ text: 'Yes', ...fields });

describe.each([
  ['chicopee', '§ 231-8'],
  ['amesbury', '§ 398-4E(2)'],
])('in %s', (town, cite) => {
  test('a phoned oil spill at a business starts three clocks, shown on the receipt', async () => {
    const spill = await world.report({ ...PHONED, town });
    expect(await duties(spill)).toEqual([
      ['notify-immediately', '2026-11-25', 'open'],
      ['confirm-in-writing', '2026-12-01', 'open'],
      ['keep-site-record', '2029-11-25', 'open'],
    ]);
    const receipt = await world.read(spill.receiptUrl);
    for (const words of [cite, 'Due by Tuesday, December 1, 2026', 'Thanksgiving', 'contain']) {
      expect(receipt).toContain(words);
    }
  });

  test('a witness owes nothing', async () => {
    const spill = await world.report({ ...PHONED, town, reporter: { role: 'witness' } });
    expect(await duties(spill)).toEqual([]);
  });
});

test('a report in writing needs no confirmation', async () => {
  expect((await world.report(DRIVER)).duties).toMatchObject([{ clock: 'notify-immediately' }]);
});

test('immediate notice is met once all four have answered, and is never overdue', async () => {
  await world.loadContacts();
  const spill = await world.report(DRIVER);
  const links = world.receivers.received.map(({ body }) => pathOf(body.acknowledgeUrl));
  for (const link of links.slice(1)) await world.http.post(link).expect(200);
  await world.jump('3d');
  expect(await duties(spill)).toEqual([['notify-immediately', '2026-11-25', 'open']]);
  await world.http.post(links[0]).expect(200);
  expect(await duties(spill)).toEqual([['notify-immediately', '2026-11-25', 'met']]);
});

test.each([
  ['2026-11-24T08:00', '2026-11-25', 'met'],
  ['2026-11-20T08:00', '2026-11-23', 'met_late'],
])('a harmless release known on %s is due on %s, and %s', async (knownAt, dueDate, status) => {
  const spill = await world.report({ ...DRIVER, material: 'grass clippings', knownAt });
  expect(await duties(spill)).toEqual([['notify-next-business-day', dueDate, status]]);
});

test('a back-dated notice counts from when it came, and still alerts now', async () => {
  await world.loadContacts();
  const receivedAt = '2026-11-10T21:30:00-05:00';
  const spill = await world.report({ ...DRIVER, channel: 'fax', receivedAt });
  expect(await duties(spill)).toContainEqual(['confirm-in-writing', '2026-11-16', 'overdue']);
  expect(world.receivers.received).toHaveLength(4);
});

test('a due day lasts until its end, and a late confirmation shows as late', async () => {
  const spill = await world.report(PHONED);
  await world.jump('2026-12-01T23:59:59-05:00');
  expect((await duties(spill))[1][2]).toBe('open');
  await world.jump('1s');
  expect((await duties(spill))[1][2]).toBe('overdue');
  await confirm(spill).expect(201);
  expect((await duties(spill))[1][2]).toBe('met_late');
});

test('a confirmation counts from when it arrived, which cannot be before the notice', async () => {
  const spill = await world.report(PHONED);
  await world.jump('9d');
  await confirm(spill, { receivedAt: '2026-11-24' }).expect(
    refused(400, { receivedAt: 'before the notice' }),
  );
  await confirm(spill, { receivedAt: '2026-11-25' }).expect(201);
  expect((await duties(spill))[1][2]).toBe('met');
});

test('if the duties cannot be stored, the alerts go and the duties follow', async () => {
  await world.loadContacts();
  await world.sql('ALTER TABLE duties ADD CONSTRAINT broken CHECK (false)');
  const spill = await world.report(PHONED);
  expect(await world.read(spill.receiptUrl)).toContain('still being worked out');
  await world.sql('ALTER TABLE duties DROP CONSTRAINT broken');
  expect(world.receivers.received).toHaveLength(4);
  expect(world.takeErrors()).not.toEqual([]);

  await world.settle();
  expect(await world.count('duties')).toBe(3);
});

test("a new closure moves an open deadline, and a new rule leaves a running clock's", async () => {
  const spill = await world.report(PHONED);
  await startWithClosure(world, '2026-11-27', (text) =>
    text
      .replace('after: 3, unit: business-days', 'after: 10, unit: business-days')
      .replace(/^examples:[^]*/m, ''),
  );

  expect((await duties(spill))[1][1]).toBe('2026-12-02');
  expect((await duties(await world.report(PHONED)))[1][1]).toBe('2026-12-11');
  const moves = (await world.ledger(spill)).filter(({ type }) => type === 'duty.moved');
  expect(moves).toMatchObject([{ data: { from: '2026-12-01', dueDate: '2026-12-02' } }]);
});

describe('the clock route', () => {
  const count = (path) => world.http.get(`/api/v1/towns/${path}`);

  test.each([
    ['chicopee/clocks/notify-next-business-day?from=2027-04-16', '2027-04-20'],
    ['chicopee/clocks/notify-next-business-day?from=2027-01-05T03:30Z', '2027-01-05'],
    ['chicopee/clocks/notify-next-business-day?from=2027-01-05T05:30:00+02:00', '2027-01-05'],
    ['amesbury/clocks/keep-site-record?from=2028-02-29', '2031-03-01'],
  ])('counts %s to %s', async (path, dueDate) => {
    const { body } = await count(path).expect(200);
    expect(body).toMatchObject({ dueDate, cite: expect.stringContaining('§') });
    expect(body.working.length).toBeGreaterThan(1);
  });

  test.each([
    ['town', 'atlantis/clocks/confirm-in-writing?from=2027-01-04', 404, 'not a town served here'],
    ['clock', 'chicopee/clocks/constructor?from=2027-01-04', 404, 'Must be one of'],
    ['from', 'chicopee/clocks/confirm-in-writing?from=2027-02-29', 400, 'Must be a real date'],
    ['from', 'chicopee/clocks/confirm-in-writing', 400, 'Must be a real date'],
  ])('names a bad %s', async (field, path, status, words) => {
    await count(path).expect(refused(status, { [field]: words }));
  });
});
