import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { countPeriod } from '../../src/platform/calendar/period.js';
import { calendarWith } from './calendars.js';

// A second count that shares nothing with the product: it walks UTC Dates a day at a time and
// recognises a holiday by looking at the day, where the product builds each year's list.
const step = (day, by) => new Date(day.getTime() + by * 86_400_000);
const iso = (day) => day.toISOString().slice(0, 10);
const localDate = (instant) => instant.toLocaleDateString('sv', { timeZone: 'America/New_York' });

function isFixedHoliday(day) {
  const monthDay = iso(day).slice(5);
  if (monthDay === '06-19') return day.getUTCFullYear() >= 2021;
  return ['01-01', '07-04', '11-11', '12-25'].includes(monthDay);
}

function isHoliday(day) {
  const place = `${day.getUTCMonth() + 1}/${Math.ceil(day.getUTCDate() / 7)}`;
  if (isFixedHoliday(day)) return true;
  if (day.getUTCDay() === 4) return place === '11/4';
  if (day.getUTCDay() !== 1) return false;
  const endOfMay = day.getUTCMonth() === 4 && day.getUTCDate() >= 25;
  return (
    endOfMay ||
    isFixedHoliday(step(day, -1)) ||
    ['1/3', '2/3', '4/3', '9/1', '10/2'].includes(place)
  );
}

function walk(start, { after, before, unit, rolls, monthEnd }, closed) {
  const works = (day) => day.getUTCDay() % 6 !== 0 && !isHoliday(day) && !closed.includes(iso(day));
  const by = after ? 1 : -1;
  let day = start;
  if (unit === 'months' || unit === 'years') {
    const months = by * (after ?? before) * (unit === 'years' ? 12 : 1);
    day = new Date(Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + months, 1));
    while (day.getUTCDate() < start.getUTCDate() && step(day, 1).getUTCDate() > 1)
      day = step(day, 1);
    if (day.getUTCDate() < start.getUTCDate() && monthEnd === 'first-of-next') day = step(day, 1);
  } else {
    for (let left = after ?? before; left > 0;) {
      day = step(day, by);
      if (unit === 'days' || works(day)) left -= 1;
    }
  }
  if (rolls && (day.getUTCDay() === 0 || isHoliday(day))) {
    while (!works(day)) day = step(day, 1);
  }
  return iso(day);
}

const instants = fc
  .tuple(
    fc.integer({ min: 2015, max: 2045 }),
    fc.nat(11),
    fc.oneof(fc.integer({ min: 1, max: 28 }), fc.integer({ min: 29, max: 32 })),
    fc.nat(23),
    fc.nat(59),
  )
  .map((parts) => new Date(Date.UTC(...parts)));

test.each(['business-days', 'days', 'months', 'years'])(
  'a period of %s ends where a day-by-day walk ends',
  (unit) => {
    const cases = fc.record({
      from: instants,
      size: fc.integer({ min: 1, max: 45 }),
      direction: fc.constantFrom('after', 'before'),
      rolls: fc.boolean(),
      monthEnd: fc.constantFrom('last-day', 'first-of-next'),
      closures: fc.array(fc.integer({ min: -20, max: 50 }), { maxLength: 8 }),
    });
    const agrees = fc.property(cases, ({ from, size, direction, rolls, monthEnd, closures }) => {
      const start = new Date(localDate(from));
      const closed = closures.map((offset) => iso(step(start, offset)));
      const period = { [direction]: size, unit, rolls, monthEnd };

      const { dueDate, dueAt } = countPeriod(period, calendarWith({ closed }), from);

      expect(dueDate).toBe(walk(start, period, closed));
      expect(localDate(new Date(dueAt - 1))).toBe(dueDate);
      expect(localDate(dueAt)).toBe(iso(step(new Date(dueDate), 1)));
    });
    fc.assert(agrees, { seed: 231, numRuns: 300 });
  },
);
