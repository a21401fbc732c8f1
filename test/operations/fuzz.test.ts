import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { hostileText, parsers } from '../support/fuzzing.js';

const all = await parsers('../../src');

test.each(Object.keys(all))(
  'no text crashes the reader of %s, or gives a number that is none',
  (name) => {
    const property = fc.property(hostileText, (text) => {
      const numbers = [];
      JSON.stringify(
        all[name](text),
        (_, value) => (typeof value === 'number' && numbers.push(value), value),
      );
      expect(numbers.filter((number) => !Number.isFinite(number))).toEqual([]);
    });
    fc.assert(property, { seed: 8, numRuns: 500 });
  },
);
