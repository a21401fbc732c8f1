import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { dangersIn } from '../../src/alerts/content/dangers.js';
import { classify } from '../../src/materials/classify.js';
import { Lexicon } from '../../src/materials/lexicon/lexicon.js';
import { useWorld } from '../support/world.js';

const lexicon = Lexicon.load();
const seed = 231;
const read = (path) => parse(readFileSync(path), { columns: true });
const pages = (report) => classify(lexicon, report).classification !== 'nonhazardous';

// The held-out part is left to the evaluation, so that no test tempts anyone to fit it.
const complaints = [
  ...read('bench/complaints.csv').filter(({ part }) => part === 'development'),
  ...read('test/materials/more-complaints.csv'),
];
const [harmless, dangerous] = ['harmless', 'dangerous'].map((wanted) =>
  complaints.filter(({ label }) => label === wanted),
);

const UPKEEP = [
  "Leaves in the drain, I'll be home all day",
  'Leaves in the drain at 12 Burnside Ave',
  'Leaves in the drain on Battery Street',
  'Leaves in the drain at 40 Aragon Dr',
  'Rain water is coming up through the asphalt',
  'The water meter is leaking',
  'Mud in the gutter at the NW corner',
  'The storm drain is clogged',
  'My keys fell in the storm drain',
  'Battery Street drain is clogged',
  'The drain in the middle of Arsenic Hill Rd is clogged',
  'The sewer on my corner is full of leaves',
  'The grate is loose. Someone is going to get hurt',
  'Broken sprinkler head, and we are sick of it',
  'The man down the street says the hydrant leaks',
  'The city came out and looked at the drain, which is still blocked',
  'Drain blocked. Is there an odor? No',
];

describe('a complaint about upkeep', () => {
  const world = useWorld();

  test('goes to DPW alone, and is not urgent', async () => {
    await world.loadContacts();
    for (const description of UPKEEP) {
      const { urgent, alerts } = await world.report({ material: null, description });
      const agencies = alerts.map(({ agency }) => agency);
      expect({ description, urgent, agencies }).toEqual({
        description,
        urgent: false,
        agencies: ['dpw'],
      });
    }
    expect(world.receivers.at('dpw').filter(({ urgent }) => urgent)).toEqual([]);
  });
});

test('upkeep is decided by the fixture and its fault', () => {
  const { words } = classify(lexicon, { description: 'Hi, the grate by my house is loose' });
  expect(words).toEqual(['grate', 'loose']);
});

test.each([
  'Running to the drain',
  'It started at 5 pm and is near the drain',
  'No injuries, no fire, not in the drain yet',
  'It went down the storm drain',
  'Some got in the catch basin but we cleaned it up',
  'Washout to a drain',
])('%j tells of a spill with no name, and not of upkeep', (words) => {
  expect([pages({ description: words }), pages({ material: words })]).toEqual([true, true]);
});

describe('a clogged drain does not excuse', () => {
  test.each([
    'Leak on Main St',
    'There is a leak on Hydrant Street',
    'I slid on oily road',
    'There is a 50 ft diesel trail',
    'I slipped on deisel',
    'DEISEL EVERYWHERE',
    'About five gallons got in',
    'A truck lost its load',
    'It was leaking by the hydrant',
    'He had a tub and dumped it',
    'He empties his tub when it rains',
    'The truck by the hydrant is leaking',
    'There is a puddle under the van',
    'The contents are running into the brook',
    'She tips her tray down the grate',
    'Zorbex is running off the dock',
    'It is clogged with Zorbex',
    'The sewer is overflowing',
    'Someone may be hurt',
    'Is there an odor? Yes',
    'Water is pouring into the electrical panel',
    'Rain water does not smell like gasoline',
    'The scrap yard is next door. It is all going down my side yard',
    'Whenever they flush you can see it come out',
    'Each time someone up the hill flushes, you can see it',
    'Alguien vació un menjurje en la calle',
    'Ktoś wylał jakieś świństwo',
  ])('%j', (sentence) => {
    expect(pages({ description: `The drain is clogged. ${sentence}` })).toBe(true);
  });

  test.each(['Zorbex', 'Tide', 'Dawn Ultra', 'Dumping', 'liquid'])(
    'the material %j',
    (material) => {
      expect(pages({ material, description: 'The drain is clogged' })).toBe(true);
    },
  );
});

test.each([
  ['someone could get seriously hurt', null],
  ['fix it before a child gets injured', null],
  ['she almost broke her ankle', null],
  ['send someone down here', null],
  ['weeds are choking the ditch', null],
  ['someone may be hurt', true],
  ['he could not get up and is hurt', true],
  ['a man got hurt before I called', true],
  ['she broke her ankle', true],
  ['man down on the dock', true],
  ['a child is stuck in the storm drain', true],
  ['my son fell into the storm drain', true],
  ["my daughter's leg is stuck in the grate", true],
  ['car is under water with a woman inside', true],
  ['drain cover missing, cyclist fell in', true],
  ['un niño se cayó en la alcantarilla', true],
  ["my son's ball fell into the storm drain", null],
  ['I went down the street to look', null],
])('the injury in %j is read as %s', (words, injuries) => {
  expect(dangersIn(words).injuries).toBe(injuries);
});

describe('model-labelled complaints', () => {
  test('all page if they are dangerous', () => {
    expect(dangerous.filter((report) => !pages(report))).toEqual([]);
  });

  test('seldom page if they are harmless', () => {
    expect(harmless.filter(pages).length / harmless.length).toBeLessThanOrEqual(0.05);
  });

  test('keep their answer when an address, a signature or a footer is added', () => {
    const street = fc.constantFrom(
      ...'Burnside Aragon Battery Mercury Petroleum Diesel Water'.split(' '),
    );
    const ending = fc.constantFrom('St', 'Street', 'Ave', 'Dr', 'Ct', 'Rd', 'Lane');
    const address = fc
      .tuple(fc.constantFrom('On', 'At 12', 'Near 4410'), street, ending, fc.boolean())
      .map(([lead, name, end, shouts]) => [`${lead} ${name} ${end}`, shouts])
      .map(([words, shouts]) => (shouts ? words.toUpperCase() : words));
    const footer = fc.constantFrom(
      'Sent from my iPhone',
      'Submitted via FixMyStreet',
      'Reported with SeeClickFix: seeclickfix.com/issues/oil-1203',
      'Thanks, Marlene Przybylski, 413-555-0142, gas.man@example.org',
    );
    fc.assert(
      fc.property(fc.constantFrom(...complaints), fc.oneof(address, footer), (report, added) => {
        const description = `${report.description}\n${added}`;
        expect(pages({ ...report, description })).toBe(pages(report));
      }),
      { seed, numRuns: 500 },
    );
  });

  test('page once a dangerous sentence is added at either end', () => {
    const danger = fc.constantFrom(
      'There is a sheen on it.',
      'It smells awful.',
      'Dead fish are floating by.',
      'A man poured something down the drain.',
      'There is deisel in the gutter.',
      'An unknown liquid is coming out.',
      'The creek has turned orange.',
      'My son is vomiting.',
      'Huele a gasolina.',
    );
    fc.assert(
      fc.property(fc.constantFrom(...harmless), danger, fc.boolean(), (report, added, isLast) => {
        const parts = [report.description, added];
        const description = (isLast ? parts : parts.toReversed()).join('\n');
        expect(pages({ ...report, description })).toBe(true);
      }),
      { seed, numRuns: 500 },
    );
  });
});
