import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readQuantity } from '../../src/materials/quantities/quantity.js';

const seed = 231;

function reads(field, unit, amounts) {
  test.each(Object.entries(amounts))(`%j is %d ${unit}`, (text, amount) => {
    expect(readQuantity({ [field]: text })).toEqual({ amount: expect.closeTo(amount, 2), unit });
  });
}

describe('the amount field', () => {
  reads('quantity', 'gal', {
    'about 30 gallons': 30,
    '30gal of diesel': 30,
    '~30+ GALS.': 30,
    '1,200 gal': 1200,
    '10 000 gal': 10000,
    '1.5k gallons': 1500,
    '1.2 million gallons': 1200000,
    '.5 gal': 0.5,
    '1 1/2 gallons': 1.5,
    '1-1/2 gallons': 1.5,
    '1½ gal': 1.5,
    '½ gallon': 0.5,
    'a half gallon': 0.5,
    'a gallon and a half': 1.5,
    'two and a half gallons': 2.5,
    'three quarters of a gallon': 0.75,
    'a couple of gallons': 2,
    'a couple hundred gallons': 200,
    'twenty-five gallons': 25,
    'one hundred and fifty gallons': 150,
    'two thousand five hundred gallons': 2500,
    '10-20 gallons': 20,
    '10–20gal': 20,
    'between five and ten gallons': 10,
    '5 gallons to 10 gallons': 10,
    '2 or 3 barrels': 126,
    '10 bbl': 420,
    '3 drums': 165,
    'half a drum': 27.5,
    'a 55 gallon drum': 55,
    'fifty five gallon drum': 55,
    'two 55-gallon drums': 110,
    '2-55 gallon drums': 110,
    '2 or 3 55 gal drums': 165,
    'two five gallon buckets': 10,
    'half a 55 gallon drum': 27.5,
    '2x5 gal': 10,
    '3 drums of 30 gallons each': 90,
    '275 gallon tank': 275,
    '5 gpm for 20 minutes': 100,
    'a cup': 0.0625,
    '2 pints': 0.25,
    '5 qts': 1.25,
    '16 oz': 0.125,
    '500 ml': 0.132,
    '100 L': 26.417,
    '2 m³': 528.344,
    'treinta y cinco galones': 35,
    'medio galón': 0.5,
    'dos mil litros': 528.344,
    '1.000 litros': 264.172,
    '1,5 litros': 0.396,
    'dos cubetas de 5 galones': 10,
  });
  reads('quantity', 'lb', {
    '50 lbs': 50,
    '2 tons': 4000,
    'a ton': 2000,
    '1 tonne': 2204.62,
    '10 kg': 22.046,
    'four 50-lb bags': 200,
    '8 oz of mercury': 0.5,
  });

  test.each(['30', 'a lot', 'unknown', 'a few gallons', 'a few hundred gallons', '-', ''])(
    '%j is not known',
    (quantity) => expect(readQuantity({ quantity })).toBeNull(),
  );

  test('comes first, and gives way only when it holds no amount', () => {
    const description = 'maybe 90 gallons';
    expect(readQuantity({ quantity: '5 gal', description })?.amount).toBe(5);
    expect(readQuantity({ quantity: 'not sure', description })?.amount).toBe(90);
  });
});

describe('an amount in a description', () => {
  reads('description', 'gal', {
    'At 120 Main St at 3:30, 15 gallons of #2 fuel oil from a 2 inch pipe': 15,
    'A 275 gallon oil tank lost about 40 gallons': 40,
    'Tanker carrying 8,000 gallons, 50 gallons leaked': 50,
    'lost 20 of its 275 gallons': 20,
    'half of a 275-gallon tank': 137.5,
    '100 gallons spilled and 60 gallons were recovered': 100,
    '20 gallons from the tank': 20,
    '20 gallons leaked out tank is empty': 20,
    'On Route 5 20 gallons ran off': 20,
    'a 5 gallon bucket of paint tipped over': 5,
  });

  test.each([
    'a 275 gallon tank is leaking',
    'the tank holds about 500 gallons',
    'leaking 5 gallons per minute',
    '2 gallons an hour',
    'UN 1203 drums',
    '#2 barrel',
    'it costs $4 a gallon',
    'at 12 Barrel Lane on 3/4/2026',
    'a 10 ton truck',
    'a ton of leaves',
    '60 lbs of pressure',
  ])('%j has none', (description) => expect(readQuantity({ description })).toBeNull());
});

test('any whole number of gallons is read back, with or without commas', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), fc.boolean(), (amount, useGrouping) => {
      const quantity = `${amount.toLocaleString('en-US', { useGrouping })} gallons`;
      expect(readQuantity({ quantity })).toEqual({ amount, unit: 'gal' });
    }),
    { seed },
  );
});

test('any text gives a positive, finite amount or none', () => {
  const pieces = '0 9 1/2 , . - k million half a of x gal drums per min for \0 \ud83d'.split(' ');
  const text = fc.string({ unit: fc.constantFrom(...pieces, ' ', ' ', ' '), maxLength: 40 });
  fc.assert(
    fc.property(text, (quantity) => {
      const amount = readQuantity({ quantity })?.amount ?? 1;
      expect(amount).toBeGreaterThan(0);
      expect(amount).toBeLessThan(Infinity);
    }),
    { seed, numRuns: 1000 },
  );
});

test.each([
  ['25 gallons overflowed, and 50 gallons of wash water was recovered', 25],
  ['150 gallons spilled. The street was washed down with 400 gallons of water', 150],
  ['100 gallons of diesel spilled and was recovered', 100],
  ['It is under the reporting threshold of 3 million cubic feet', undefined],
  ['an over pressure of 150 pounds', undefined],
])('a limit or a cleanup is not the amount spilled: %j', (description, amount) => {
  expect(readQuantity({ description })?.amount).toBe(amount);
});
