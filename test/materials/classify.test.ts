import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { CLASSIFICATIONS, isWorse } from '../../src/materials/classification.js';
import { classify } from '../../src/materials/classify.js';
import { Lexicon } from '../../src/materials/lexicon/lexicon.js';

const lexicon = Lexicon.load();
const seed = 231;

/** A report is written "material | description". */
function decide(report) {
  const [material, description] = report.split('|');
  return classify(lexicon, { material, description });
}

function gives(classification, reports) {
  test.each(reports)(`%j is ${classification}`, (report) => {
    expect(decide(report)).toMatchObject({ classification });
  });
}

describe('the choices on the form', () => {
  gives('oil', ['Fuel or oil', 'Rainbow sheen', 'Soap suds; with a sheen', 'Not sure; diesel']);
  gives('hazardous', ['Chemical, paint or fumes', 'Fuel or oil; and antifreeze']);
  gives('sewage', ['Sewage or sewage smell']);
  gives('nonhazardous', ['Soap suds', 'Mud, leaves or grass', 'Dumping; grass clippings']);
  gives('nonhazardous', ['Dumping|My neighbor rakes leaves into the brook']);
  gives('unknown', ['Strange color in the water', 'Dumping', 'Not sure', 'Not sure; leaves']);
  gives('unknown', ['Dumping; leaves and two drums', 'Strange color in the water; mud']);
});

describe('named materials', () => {
  gives('oil', ['DIESEL', 'fryer grease', 'cooking oil', 'Pennzoil 10W-30', 'aceite de motor']);
  gives('oil', ['milk and diesel', 'muddy water with a sheen', 'PETRÓLEO', '#2 fuel oil']);
  gives('oil', ['flammable diesel', 'gasoline UN1203', 'diesel NA1993', 'low sulfur diesel']);
  gives('hazardous', ['antifreeze', 'Roundup', 'wet concrete washout', 'diesel and acetone']);
  gives('hazardous', ['NaOH', 'C6H6', 'h2so4', 'dichlorvos', 'isobutylene', 'ácido muriático']);
  gives('hazardous', ['flammable liquid', 'natural gas', 'sugar of lead', 'milk of lime']);
  gives('hazardous', ['water reactive solid', 'salt cake', 'produced water', 'drilling mud']);
  gives('sewage', ['raw sewage', 'aguas negras', 'water|toilet paper in it', 'toxic sewage']);
});

describe('misspellings', () => {
  gives('oil', ['deisel', 'gasolin', 'hydrolic oil', 'kerosen']);
  gives('hazardous', ['antifreese', 'pestiside', 'chemcials']);
  gives('nonhazardous', ['gras clipings|my nieghbor did it']);
  gives('unknown', ['waterx', 'mulco']);
});

describe('a harmless word does not hide', () => {
  describe('a substance that the lexicon does not know', () => {
    gives('unknown', ['water and zorbex', 'milk with some kind of additive', 'hydrotest water']);
    gives('unknown', ['leaves|Somebody poured Kwiksolv over them', '|sand mixed with pumice']);
    gives('unknown', ['water|水里有油', 'grass clippings|soaked in Zorbex']);
  });
  describe('where it came from', () => {
    gives('unknown', ['mud|from drilling', 'sand blasting grit', 'wash water|from concrete']);
    gives('unknown', ['clear water|running out of the factory', 'pool water']);
  });
  describe('a sign of harm', () => {
    gives('unknown', ['milk|I feel dizzy', 'mud|it stinks', 'soap suds|dead fish', 'water|🔥']);
    gives('unknown', ['water|it is bright green', 'sand|by an unlabelled drum', 'milk|a crash']);
    gives('unknown', ['agua|huele mal', 'water|It took the finish off my shoes']);
  });
  describe('how someone is, or what it really is', () => {
    gives('unknown', ['beer|the driver is not lucid', 'mud|a child ate some']);
    gives('unknown', ["flour|It's really Delta Dust"]);
  });
  describe('doubt', () => {
    gives('unknown', ['might be milk', '|looks like milk', 'milk?', 'water|no idea', 'not water']);
    gives('unknown', ['|it is just water I think']);
  });
  describe('a release that is never named', () => {
    gives('unknown', ['', '|Truck leaking onto the grass', '|Big spill on Water Street']);
    gives('unknown', ['|Guy poured a bucket down the drain. Leaves all over.', 'no chlorine']);
  });

  test('an injury', () => {
    expect(classify(lexicon, { material: 'milk', injuries: true }).classification).toBe('unknown');
  });

  test('a material named in the amount', () => {
    const decision = classify(lexicon, { material: 'water', quantity: '30 gal of diesel' });
    expect(decision).toMatchObject({ classification: 'oil', words: ['diesel'] });
  });
});

test('every model-labelled dangerous report pages', () => {
  const reports = parse(readFileSync('test/materials/dangerous-reports.csv'), { columns: true });
  const isQuiet = (report) => classify(lexicon, report).classification === 'nonhazardous';
  expect(reports.length).toBeGreaterThan(0);
  expect(reports.filter(isQuiet)).toEqual([]);
});

describe('denials', () => {
  gives('nonhazardous', ['mud|no sheen, no smell', 'water|not oil', 'mud|No oil, sheen or odor.']);
  gives('nonhazardous', ["mud|I didn't see any sheen", 'milk|nobody hurt', 'lodo|no hay aceite']);
  gives('oil', ["water|not sure if it's oil", "water|won't stop leaking oil", 'water|No. Oil']);
  gives('oil', ['water|no smell, oil everywhere', 'water|no gas cap', 'water|may not be oil']);
  gives('oil', [
    'water|no. 2 oil',
    "water|isn't oil?",
    'water|not just oil',
    'mud|no smell but oil',
  ]);
  gives('unknown', [
    "milk|the driver isn't breathing",
    'mud|he has no pulse',
    'mulch|drenched in Rampart',
  ]);
  gives('oil', ['mud|no smell oil everywhere', 'mud|no smell oil in the drain']);
  gives('nonhazardous', ['mud|no oily sheen and no dead fish', "mud|doesn't smell like gas"]);
});

describe('everyday reports', () => {
  gives('nonhazardous', [
    'leaves|The drain at Grattan and Dale is packed. Thanks, Mary Kowalski',
    'grass clippings|the blue house on pendleton ave, by the fire station',
    '|Looks like leaves are blocking the storm sewer at the dead end',
    'muddy water|Brown runoff from the construction site',
    'hojas|El vecino las sopla a la calle todos los días.',
    'dechlorinated pool water',
    'pool water, no chlorine',
  ]);

  test('doubt about the amount is not doubt about the material', () => {
    const { classification } = classify(lexicon, { material: 'leaves', quantity: 'not sure' });
    expect(classification).toBe('nonhazardous');
  });
});

describe('speech and text messages', () => {
  gives('nonhazardous', [
    '|hi this is dave um theres leaves blocking the drain on chicopee street',
    '|hello my name is linda kowalczyk and theres like mud in the road',
    '|hey its mike from ace hardware we spilled some sand',
    '|yeah this is raj patel theres gravel in the drain',
    '|hola soy maria hay mucha basura en el desague',
    '|water main break grattan st',
  ]);
  gives('hazardous', ['|theres brake uh fluid in the snow']);
  gives('unknown', [
    '|hi this is zorbex in the grass clippings',
    '|i gave dave zorbex for the leaves',
    '|theres sand and like pumice',
    '|its like milk',
    '|he poured his bucket down the drain out front and there are a lot of leaves',
  ]);
});

describe('what is added or taken back', () => {
  gives('unknown', [
    'grass|and a couple of quarts from the mower',
    'sand|he threw it on the zorbex',
    'leaves|by the Zorbex spill',
  ]);
  gives('unknown', ['|theres milk but its not milk', 'pool water|he never dechlorinated it']);
  gives('nonhazardous', ['grass|and some leaves', 'cedar mulch', 'draft beer']);
});

describe('sewage', () => {
  gives('sewage', [
    '|Sewage overflowed onsite. Lime was applied to the area.',
    '|A grease blockage sent wastewater into the street',
    '|The reuse main broke',
    'reclaimed water|from a sprinkler',
  ]);
  gives('hazardous', ['|Chlorine is leaking at the wastewater plant', '|Lime was spread on it']);
  gives('hazardous', ['sewage and bleach|The area was cleaned']);
});

describe('UN numbers', () => {
  test.each(['UN1017', 'un 1017', 'UN-1017', 'UN #1017', 'UN No. 1017', 'placard 1017', '1017'])(
    '%j gives its guide',
    (material) => {
      expect(decide(material)).toMatchObject({
        classification: 'hazardous',
        guide: { unNumber: '1017', guide: '124' },
      });
    },
  );

  test('one that is not listed is hazardous and gets only a link', () => {
    const decision = decide('milk UN0004');
    expect(decision).toMatchObject({
      classification: 'hazardous',
      words: ['UN0004'],
      guide: { guide: null, url: 'https://cameochemicals.noaa.gov/unna/0004' },
    });
  });

  test('a street number is not one', () => {
    expect(decide('leaves|at 1017 Main St').classification).toBe('nonhazardous');
  });
});

describe('any text', () => {
  test("the deciding words are the reporter's own, each given once", () => {
    expect(decide('milk and Deisel|more deisel, with a SHEEN').words).toEqual(['Deisel', 'SHEEN']);
  });

  test('gets a class and a few short, well-formed words', () => {
    const unit = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 60 }),
      fc.constantFrom('\0', '\ud83d', ' ', 'no ', 'water ', 'constructor', '__proto__', 'UN'),
    );
    const text = fc.option(fc.string({ unit }));
    fc.assert(
      fc.property(text, text, text, (material, description, quantity) => {
        const { classification, words } = classify(lexicon, { material, description, quantity });
        expect(CLASSIFICATIONS).toContain(classification);
        expect(words.length).toBeLessThanOrEqual(8);
        for (const word of words) expect(word).toMatch(/^[^\0\p{Cs}]{1,40}$/u);
      }),
      { seed },
    );
  });

  test('pages once a sentence names a fuel, whatever comes before or after it', () => {
    const word = fc.constantFrom(...'no not or milk water on Main St at the , Mr just'.split(' '));
    const chatter = fc.array(word).map((words) => words.join(' '));
    fc.assert(
      fc.property(chatter, chatter, (before, after) => {
        fc.pre(!after.startsWith('St'));
        expect(decide(`milk|${before}. Diesel ${after}`).classification).toBe('oil');
      }),
      { seed },
    );
  });

  test('is read to the end of a megabyte', () => {
    const description = `${'no leaves on the '.repeat(60_000)}. diesel`;
    expect(classify(lexicon, { description }).classification).toBe('oil');
  });
});

test('classes are ordered from nonhazardous to hazardous', () => {
  const ordered = CLASSIFICATIONS.toSorted((a, b) => (isWorse(a, b) ? 1 : -1));
  expect(ordered).toEqual(['nonhazardous', 'unknown', 'sewage', 'oil', 'hazardous']);
  expect(isWorse('oil', 'oil')).toBe(false);
});
