import { describe, expect, test } from '@jest/globals';
import { addDays } from '../../src/platform/calendar/dates.js';
import { calendarWith } from './calendars.js';

const calendar = calendarWith();

describe('business days', () => {
  test('the legal holidays of 2027 are these and no others', () => {
    const days = Array.from({ length: 365 }, (_, index) => addDays('2027-01-01', index));
    const holidays = days.filter((date) => calendar.daysOff(date)[0]?.kind === 'holiday');
    expect(holidays.map((date) => date.slice(5)).join(' ')).toBe(
      '01-01 01-18 02-15 04-19 05-31 06-19 07-04 07-05 09-06 10-11 11-11 11-25 12-25',
    );
  });

  test.each([
    ['Juneteenth before it was a holiday', '2020-06-19', true],
    ['Juneteenth since', '2023-06-19', false],
    ['the Friday before a Saturday holiday', '2026-07-03', true],
    ['the Monday after a Sunday holiday', '2022-12-26', false],
    ['Evacuation Day', '2027-03-17', true],
    ['Bunker Hill Day', '2027-06-17', true],
    ['a Saturday', '2027-03-20', false],
  ])('%s (%s) is a business day: %s', (_, date, expected) => {
    expect(calendar.isBusinessDay(date)).toBe(expected);
  });

  test('a holiday can be set a day after a weekday, across the end of its month', () => {
    const holiday = { name: 'Fair', month: 'November', week: 'last', weekday: 'Thursday' };
    const fair = calendarWith({ law: { holidays: [{ ...holiday, daysLater: 1 }] } });
    expect(fair.daysOff('2028-12-01')).toEqual([{ kind: 'holiday', name: 'Fair' }]);
  });

  test('a Sunday holiday on December 31 is kept in the next year', () => {
    const eve = calendarWith({ law: { holidays: [{ name: 'Eve', month: 'December', day: 31 }] } });
    expect(eve.daysOff('2029-01-01')).toEqual([{ kind: 'holiday', name: 'Eve (observed)' }]);
  });
});

describe('civil dates', () => {
  test("an instant has the date of the town's zone", () => {
    expect(calendar.dateOf(new Date('2027-01-05T04:59:59.999Z'))).toBe('2027-01-04');
    expect(calendar.dateOf(new Date('2027-01-05T05:00Z'))).toBe('2027-01-05');
  });

  test.each([
    ['2027-03-14', 23],
    ['2027-11-07', 25],
  ])('%s, when the clocks change, lasts %i hours', (date, hours) => {
    expect(calendar.endOf(date) - calendar.startOf(date)).toBe(hours * 3_600_000);
  });
});

test.each([
  ['before opening', '2026-11-25T11:00Z', '2026-11-25T13:00Z', '2026-11-25T21:00Z'],
  ['while open', '2026-11-25T20:59Z', '2026-11-25T13:00Z', '2026-11-25T21:00Z'],
  ['at closing before a holiday', '2026-11-25T21:00Z', '2026-11-27T13:00Z', '2026-11-27T21:00Z'],
  ['across a change of the clocks', '2027-03-13T15:00Z', '2027-03-15T12:00Z', '2027-03-15T20:00Z'],
])('office hours are found %s', (_, instant, opens, closes) => {
  expect(calendar.officeHours(new Date(instant))).toEqual({
    opens: new Date(opens),
    closes: new Date(closes),
  });
});

describe('reading a moment', () => {
  test.each([
    ['2026-11-25', '2026-11-25T05:00Z'],
    [' 2026-07-02 09:20 ', '2026-07-02T13:20Z'],
    ['2026-11-25T09:20:30.250', '2026-11-25T14:20:30.250Z'],
    ['2026-11-25T09:20:00-08:00', '2026-11-25T17:20Z'],
    ['2026-11-25T09:20:00.123456+0100', '2026-11-25T08:20:00.123Z'],
    ['2027-01-05t03:30z', '2027-01-05T03:30Z'],
    ['2027-11-07T01:30', '2027-11-07T05:30Z'],
    ['2027-03-14T02:30', '2027-03-14T07:30Z'],
  ])('%s is %s', (text, instant) => {
    expect(calendar.readMoment(text)).toEqual(new Date(instant));
  });

  test.each([
    '',
    'yesterday',
    '11/25/2026',
    '2027-02-29',
    '2027-02-30T10:00Z',
    '2027-13-01',
    '2027-01-01T25:00',
    '2027-01-01T10:60',
    '2027-01-01T10:00:60Z',
    '2027-01-01T10:00+25:00',
    '1899-12-31',
    '2200-01-01',
  ])('"%s" is not a moment', (text) => {
    expect(calendar.readMoment(text)).toBeNull();
  });
});
