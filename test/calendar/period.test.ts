import { describe, expect, test } from '@jest/globals';
import { countPeriod } from '../../src/platform/calendar/period.js';
import { calendarWith } from './calendars.js';

const massachusetts = calendarWith();
const count = (period, from, calendar = massachusetts) =>
  countPeriod(period, calendar, calendar.readMoment(from));
const days = { after: 15, unit: 'days', rolls: true };
const nextBusinessDay = { after: 1, unit: 'business-days' };

test('a due day lasts until its end, even when the clocks change on the way', () => {
  expect(count(nextBusinessDay, '2027-03-12T23:59').dueAt).toEqual(new Date('2027-03-16T04:00Z'));
});

test('hours are elapsed time, even when the clocks go back', () => {
  expect(count({ after: 24, unit: 'hours' }, '2027-11-07T00:30')).toMatchObject({
    dueDate: '2027-11-07',
    dueAt: new Date('2027-11-08T04:30Z'),
  });
});

test("a Saturday New Year's Day closes the last day of the old year only where the law says", () => {
  const movesToFriday = calendarWith({ law: { onSaturday: 'friday' } });
  expect(count(nextBusinessDay, '2027-12-30', movesToFriday).dueDate).toBe('2028-01-03');
  expect(count(nextBusinessDay, '2027-12-30').dueDate).toBe('2027-12-31');
});

describe('rolling', () => {
  test.each([
    ['a Sunday rolls, past the holiday after it', '2027-05-15', '2027-06-01'],
    ['a holiday rolls', '2027-10-27', '2027-11-12'],
    ['a Saturday stands', '2027-05-07', '2027-05-22'],
    ['a holiday on a Saturday rolls', '2026-06-19', '2026-07-06'],
  ])('%s', (_, from, due) => {
    expect(count(days, from).dueDate).toBe(due);
  });

  test('a closure starts no roll, but one under way passes over it', () => {
    const calendar = calendarWith({ closed: ['2026-11-27'] });
    expect(count(days, '2026-11-12', calendar).dueDate).toBe('2026-11-27');
    expect(count(days, '2026-11-11', calendar).dueDate).toBe('2026-11-30');
  });

  test("which days roll is the calendar's law", () => {
    const saturdays = calendarWith({ law: { rolling: { from: ['saturday'], cite: '§ 1' } } });
    const never = calendarWith({ law: { rolling: undefined } });
    expect(count(days, '2027-05-07', saturdays).dueDate).toBe('2027-05-24');
    expect(count(days, '2027-05-15', never).dueDate).toBe('2027-05-30');
  });
});

describe('the working', () => {
  test('names each day counted or skipped', () => {
    const calendar = calendarWith({ closed: ['2026-11-27'] });
    expect(count(nextBusinessDay, '2026-11-25', calendar).working).toEqual([
      'Count 1 business day from Wednesday, November 25, 2026, which is not itself counted.',
      'Thursday, November 26, 2026 is skipped: it is Thanksgiving Day, a legal holiday.',
      'Friday, November 27, 2026 is skipped: it is a day when town offices are closed.',
      'Saturday, November 28, 2026 is skipped: it is a Saturday.',
      'Sunday, November 29, 2026 is skipped: it is a Sunday.',
      'Monday, November 30, 2026 is business day 1.',
    ]);
  });

  test('names only the holidays of a long period', () => {
    expect(count({ after: 20, unit: 'business-days' }, '2027-03-31').working.slice(1)).toEqual([
      'Saturdays and Sundays are skipped.',
      "Monday, April 19, 2027 is skipped: it is Patriots' Day, a legal holiday.",
      'Thursday, April 29, 2027 is business day 20.',
    ]);
  });

  test('cites the law that rolls a date', () => {
    expect(count(days, '2027-05-15').working).toContain(
      'That day is a Sunday, so the period runs to the next business day (MGL c. 4 § 9).',
    );
  });
});
