import { expect, test } from '@jest/globals';
import {
  spellDate,
  spellDuration,
  spellMoment,
  spellTime,
} from '../../src/platform/calendar/spell.js';

const instant = new Date('2026-11-25T14:20Z');

test("dates and times are spelled in the town's zone, with plain spaces", () => {
  expect(spellDate('2026-12-01')).toBe('Tuesday, December 1, 2026');
  expect(spellMoment(instant, 'America/New_York')).toBe('Nov 25, 2026, 9:20 AM');
  expect(spellTime(instant, 'America/Chicago')).toBe('8:20 AM');
});

test('they can be spelled in Spanish', () => {
  expect(spellDate('2026-12-01', 'es')).toBe('martes, 1 de diciembre de 2026');
  expect(spellMoment(instant, 'America/New_York', 'es')).toMatch(/^25 nov.* 2026, 9:20 a\. ?m\.$/);
});

test.each([
  [-5, '0 s'],
  [59.9, '59 s'],
  [200, '3 min'],
  [3600, '1 h'],
  [7500, '2 h 5 min'],
  [90_000, '25 h'],
  [300_000, '3 days'],
])('%d seconds are spelled %s', (seconds, text) => {
  expect(spellDuration(seconds * 1000)).toBe(text);
});
