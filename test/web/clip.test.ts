import { expect, test } from '@jest/globals';
import { clip } from '../../src/platform/text/plain-text.js';

test.each([
  [10, 'about...'],
  [11, 'about...'],
  [13, 'about...'],
  [14, 'about 3,000...'],
  [19, 'about 3,000 gallons'],
])('an amount is kept whole or left out, in %i characters', (length, words) => {
  expect(clip('about 3,000 gallons', length)).toBe(words);
});
