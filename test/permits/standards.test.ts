import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { checkStandards } from '../../src/follow-up/permits/standards/check.js';
import { Rulebook } from '../../src/town/rulebook/rulebook.js';

const { standards } = Rulebook.load().get('chicopee').permits;
const results = (figures) =>
  checkStandards(standards, { development: 'new', ...figures }).map(({ result }) => result);

test.each([
  [0, { solidsPercent: 90, phosphorusPercent: 59.9 }, 'fails'],
  [0, { solidsPercent: 80, phosphorusPercent: 50, development: 'redevelopment' }, 'meets'],
  [
    0,
    { solidsPercent: 10, phosphorusPercent: 10, imperviousSqFt: 12_000, retainedCuFt: 1000 },
    'meets',
  ],
  [0, { solidsPercent: 95 }, 'not_stated'],
  [0, { solidsPercent: 10 }, 'fails'],
  [0, { development: 'roadway' }, 'not_applicable'],
  [1, { peakBeforeCfs: 2.4, peakAfterCfs: 2.4 }, 'meets'],
  [1, { peakBeforeCfs: 2.4, peakAfterCfs: 2.41 }, 'fails'],
  [2, { upperBoundInches: 3.8, designInches: 3.42 }, 'meets'],
  [2, { upperBoundInches: 3.8, designInches: 3.41 }, 'fails'],
  [3, { basementFeet: 19 }, 'fails'],
  [4, { wellFeet: 399 }, 'fails'],
  [4, { wellFeet: 399, takesParking: false }, 'not_applicable'],
  [5, { groundwaterFeet: 3 }, 'meets'],
])('standard %i with %j: %s', (index, figures, result) => {
  expect(results(figures)[index]).toBe(result);
});

test('a volume exactly on the limit meets it, and a cubic foot less does not', () => {
  const property = fc.property(fc.integer({ min: 1, max: 1e6 }), (cuFt) => {
    const site = { development: 'redevelopment', imperviousSqFt: cuFt * 15 };
    expect(results({ ...site, retainedCuFt: cuFt })[0]).toBe('meets');
    expect(results({ ...site, retainedCuFt: cuFt - 1 })[0]).toBe('fails');
  });
  fc.assert(property, { seed: 9, numRuns: 200 });
});
