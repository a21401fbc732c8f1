import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Coverage } from '../../src/town/directory/coverage.service.js';
import { blankRoster } from '../../src/town/directory/roster-draft.js';
import { onCallAt } from '../../src/town/directory/on-call.js';
import { HOURS } from '../../src/town/directory/roster.entity.js';
import { step, useWorld } from '../support/world.js';

const world = useWorld();
const SUDS = { material: 'car wash suds' };
const NIGHT = '2026-11-25T23:00:00-05:00';
const who = (name, hours, more = {}) => ({ ...world.receivers.contact(name), hours, ...more });
const told = (...names) => names.filter((name) => world.receivers.at(name).length > 0);
const alarms = () => world.receivers.at('operator').map(({ cause }) => cause);
const gaps = async () =>
  (await world.app.get(Coverage).gapsIn('chicopee')).map(({ agency, from, to }) =>
    [agency, from.toISOString().slice(5, 16), to.toISOString().slice(5, 16)].join(' '),
  );

test.each([
  ['2026-11-25T07:59:59-05:00', 'night'],
  ['2026-11-25T08:00:00-05:00', 'day'],
  ['2026-11-25T16:00:00-05:00', 'night'],
  ['2026-11-26T12:00:00-05:00', 'night'],
  ['2026-11-28T12:00:00-05:00', 'night'],
])('a spill at %s goes at once to the %s contact alone', async (at, expected) => {
  const night = who('night', 'Nights, weekends and holidays');
  await world.loadContacts({ fire: [step('1h', who('day', 'Business hours')), step('1h', night)] });
  await world.jump(at);
  await world.report();
  expect([told('day', 'night'), alarms()]).toEqual([[expected], []]);
});

test('an unanswered alert reaches whoever has come on call since', async () => {
  await world.loadContacts({
    fire: [step('5m', who('night', 'nights')), step('5m', who('day', 'business'))],
  });
  await world.jump('2026-11-25T15:58:00-05:00');
  await world.report();
  await world.jump('5m');
  expect(['day', 'night'].map((name) => world.receivers.at(name).length)).toEqual([1, 1]);
});

test('with nobody on call, the whole ladder is paged at once and the operator is told once', async () => {
  await world.loadContacts({
    fire: [step('5m', who('a', 'business')), step('5m', who('b', 'covering'))],
  });
  await world.jump(NIGHT);
  await world.report();
  expect([told('a', 'b'), alarms()]).toEqual([['a', 'b'], ['nobody-on-call']]);
  await world.jump('5m');
  expect(alarms()).toEqual(['nobody-on-call', 'ladder-ran-out']);
  expect(world.receivers.at('b')).toHaveLength(2);
});

test('those who are off are paged when every message to those on call fails', async () => {
  await world.loadContacts({
    fire: [step('1h', who('day', 'business')), step('1h', who('night', 'nights'))],
  });
  world.receivers.plan('night', 404, 404, 404);
  await world.jump(NIGHT);
  await world.report();
  expect(told('day')).toEqual(['day']);
  expect(alarms()).toContain('nobody-on-call');
});

test('a nonhazardous report is written to contacts who are off, and wakes nobody', async () => {
  const away = { sms: '413-555-0102', off: [{ from: '2026-11-20', to: '2026-12-20' }] };
  await world.loadContacts({
    dpw: [step('5m', who('away', 'always', away)), step('5m', who('day', 'business'))],
  });
  await world.jump(NIGHT);
  await world.report(SUDS);
  expect([told('away', 'day'), world.phones.texts, alarms()]).toEqual([['away', 'day'], [], []]);
});

test('a nonhazardous text waits for business hours, and goes to whoever is on call then', async () => {
  const night = { name: 'Night', sms: '+14135550102', hours: 'nights' };
  const day = { name: 'Day', sms: '+14135550103', hours: 'business' };
  await world.loadContacts({ dpw: [step('5m', night, day)] });
  await world.jump(NIGHT);
  await world.report(SUDS);
  expect(world.phones.texts).toEqual([]);
  await world.jump('2026-11-27T08:00:00-05:00');
  expect(world.phones.texts.map(({ to }) => to)).toEqual([day.sms]);
});

test.each([
  ['2026-10-25', { from: '2026-11-01', to: 'Nov 1, 2026' }, '11-01T04:00 11-02T05:00'],
  ['2027-03-10', { from: '2027-03-14', to: '2027-03-14' }, '03-14T05:00 03-15T04:00'],
  [
    '2027-03-10',
    { from: 'March 13, 2027 4 PM', to: '2027-03-14 08:00' },
    '03-13T21:00 03-14T12:00',
  ],
])("from %s, time off %j follows the town's clocks", async (today, off, expected) => {
  await world.loadContacts({ fire: [step('5m', who('a', 'always', { off: [off] }))] });
  await world.jump(`${today}T12:00:00Z`);
  expect(await gaps()).toEqual([`fire ${expected}`]);
});

test('cover closes a gap, and outranks time off', async () => {
  const off = [{ from: '2026-12-01', to: '2026-12-04' }];
  const covering = [{ from: '2026-12-02', to: '2026-12-03' }];
  await world.loadContacts({ fire: [step('5m', who('a', 'always', { off, covering }))] });
  expect(await gaps()).toEqual(['fire 12-01T05:00 12-02T05:00', 'fire 12-04T05:00 12-05T05:00']);
});

test.each([
  [{ hours: 'evenings' }, /hours: must be one of: always, business/],
  [{ off: [{ from: '2026-12-04', to: '2026-12-01' }] }, /to: must be after the start/],
  [{ off: [{ from: '3/4/2027', to: '2027-05-01' }] }, /from: could be .*March 4.* or .*April 3/],
  [{ off: [{ from: '2026-12-04 25:00', to: '2026-12-09' }] }, /from: needs a time/],
])('a file with %j is refused', async (more, message) => {
  const loading = world.loadContacts({ fire: [step('5m', who('a', 'always', more))] });
  await expect(loading).rejects.toThrow(message);
});

test('a flagged address, and a channel that is not set up, cover nothing', async () => {
  const desk = { name: 'Desk', email: 'desk@example.org', hours: 'nights' };
  await world.loadContacts({ fire: [step('5m', who('day', 'business'), desk)] });
  expect(await gaps()).toEqual([]);
  world.receivers.plan('police', 404);
  await world.report();
  await world.start({ SMTP_URL: '' });
  expect((await gaps()).slice(0, 3)).toEqual([
    'police 11-25T14:20 12-09T14:20',
    'fire 11-25T21:00 11-27T13:00',
    'fire 11-27T21:00 11-30T13:00',
  ]);
  expect(await world.app.get(Coverage).flaggedIn('chicopee')).toEqual([
    { name: 'Desk', channel: 'email', problem: 'Cannot be sent until SMTP_URL is set' },
    { name: 'police system', channel: 'webhook', problem: 'The receiver answered 404' },
  ]);
});

test('an instant is in a gap exactly when nobody is on call', async () => {
  await world.jump('2026-10-25T00:00:00Z');
  const town = world.platform.rulebook.get('chicopee');
  const instant = fc
    .integer({ min: 0, max: 14 * 24 - 1 })
    .map((hour) => new Date(world.clock.now().getTime() + hour * 3_600_000));
  const override = fc
    .tuple(fc.constantFrom('off', 'covering'), instant, instant)
    .map(([kind, ...ends]) => {
      const [from, to] = ends.map((at) => at.toISOString()).sort();
      return { kind, from, to };
    });
  const contact = fc.record({
    email: fc.constant('a@example.org'),
    hours: fc.constantFrom(...HOURS),
    overrides: fc.array(override, { maxLength: 3 }),
  });
  const instants = fc.array(instant, { minLength: 20 });
  const property = fc.asyncProperty(
    fc.array(contact, { maxLength: 3 }),
    instants,
    async (contacts, times) => {
      const roster = { ...blankRoster(town), agencies: { fire: [{ contacts }] } };
      const outlook = await world.app.get(Coverage).forecast(roster);
      for (const at of times) {
        const inGap = outlook.gaps.some(
          (gap) => gap.agency === 'fire' && gap.from <= at && at < gap.to,
        );
        expect(inGap).toBe(!contacts.some(onCallAt(town.calendar, at)));
      }
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 25 });
});
