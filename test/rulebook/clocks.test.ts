import { describe, expect, test } from '@jest/globals';
import { clockRuleSchema } from '../../src/town/rulebook/clock-rule.js';
import { countClock } from '../../src/town/rulebook/duties.js';
import { Rulebook } from '../../src/town/rulebook/rulebook.js';

const rulebook = Rulebook.load();

describe.each([
  ['chicopee', '§ 231-8'],
  ['amesbury', '§ 398-4E(2)'],
])('%s', (id, cite) => {
  const { clocks, calendar, alerts, examples } = rulebook.get(id);

  test.each([
    ['notify-immediately', '2027-01-03T03:30Z', '2027-01-02'],
    ['notify-next-business-day', '2027-04-16', '2027-04-20'],
    ['notify-next-business-day', '2027-01-05T03:30Z', '2027-01-05'],
    ['notify-next-business-day', '2026-07-02', '2026-07-03'],
    ['confirm-in-writing', '2026-11-25', '2026-12-01'],
    ['confirm-in-writing', '2026-12-31', '2027-01-06'],
    ['confirm-in-writing', '2027-07-03', '2027-07-08'],
    ['keep-site-record', '2028-02-29', '2031-03-01'],
  ])('%s from %s is due on %s', (clock, from, due) => {
    expect(countClock(clocks[clock], calendar, calendar.readMoment(from)).dueDate).toBe(due);
    expect(clocks[clock].cite).toBe(cite);
  });

  test('everything but a nonhazardous release pages all four departments, fire first', () => {
    const all = { agencies: ['fire', 'police', 'dpw', 'health'], urgent: true };
    const nonhazardous = { agencies: ['dpw'], urgent: false };
    expect(alerts).toMatchObject({
      oil: all,
      hazardous: all,
      sewage: all,
      unknown: all,
      nonhazardous,
    });
  });

  test('every clock has a worked example', () => {
    expect(new Set(examples.map(({ clock }) => clock))).toEqual(new Set(Object.keys(clocks)));
  });

  test('a name from an address finds no clock that the file lacks', () => {
    expect(clocks.constructor).toBeUndefined();
  });
});

describe('clocks that no shipped file has', () => {
  const { calendar } = rulebook.get('chicopee');
  const basics = {
    title: 'Act',
    cite: '§ 1',
    who: 'owner',
    reading: 'None',
    starts: 'release.known',
  };
  const deadline = (due) => ({ ...basics, due, metBy: 'report.received' });
  const retention = (due) => ({ ...basics, due, kind: 'retention' });

  test.each([
    ['a deadline in days rolls', deadline({ after: 15, unit: 'days' }), '2027-05-15', '2027-06-01'],
    [
      'one counted backwards does not',
      deadline({ before: 15, unit: 'days' }),
      '2027-03-22',
      '2027-03-07',
    ],
    ['nor does a retention', retention({ after: 5, unit: 'years' }), '2027-07-04', '2032-07-04'],
    [
      'nor does a term that says so',
      deadline({ after: 5, unit: 'years', rolls: false }),
      '2027-07-04',
      '2032-07-04',
    ],
    [
      "a deadline takes a short month's last day",
      deadline({ after: 3, unit: 'months' }),
      '2027-01-31',
      '2027-04-30',
    ],
    ['and then rolls', deadline({ after: 1, unit: 'months' }), '2027-01-31', '2027-03-01'],
    [
      "a retention takes the next month's first",
      retention({ after: 3, unit: 'months' }),
      '2027-01-31',
      '2027-05-01',
    ],
  ])('%s', (_, written, from, due) => {
    const stored = JSON.parse(JSON.stringify(clockRuleSchema.parse(written)));
    expect(countClock(stored, calendar, calendar.startOf(from)).dueDate).toBe(due);
  });

  test('a period in hours is due at a time of day', () => {
    const rule = clockRuleSchema.parse(deadline({ after: 24, unit: 'hours' }));
    const { working } = countClock(rule, calendar, calendar.readMoment('2026-11-25T09:20'));
    expect(working.at(-1)).toBe('It is due by Nov 26, 2026, 9:20 AM.');
  });
});
