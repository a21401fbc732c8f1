import { expect, test } from '@jest/globals';
import { readDate, typedTime } from '../../src/platform/calendar/typed.js';

test.each([
  '2026-11-27',
  '2026/11/27',
  '11/27/2026',
  '11-27-2026',
  '27.11.2026',
  'November 27, 2026',
  'NOV. 27th 2026',
  '27-Nov-2026',
  'Friday, November 27, 2026',
  'Fri 11/27/2026',
  '20261127',
])('"%s" is November 27, 2026', (text) => {
  expect(readDate(text)).toEqual({ date: '2026-11-27' });
});

test.each([
  ['7/3/2026', 'could be Friday, July 3, 2026 or Saturday, March 7, 2026'],
  ['11/27/26', 'has no four-digit year'],
  ['November 27', 'has no four-digit year'],
  ['2027-02-29', 'is not a real date'],
  ['Smarch 3, 2027', 'is not a real date'],
  ['Thursday, November 27, 2026', 'has the wrong weekday'],
  ['December 24-28, 2026', 'is not one date'],
])('"%s" %s', (text, problem) => {
  expect(readDate(text).problem).toContain(problem);
});

test.each([
  ['8:30', '08:30'],
  [8, '08:00'],
  ['4:30 PM', '16:30'],
  ['12 p.m.', '12:00'],
  ['12:15am', '00:15'],
  ['24:00', undefined],
  ['13 PM', undefined],
])('the time "%s" is %s', (typed, time) => {
  expect(typedTime.safeParse(typed).data).toBe(time);
});
