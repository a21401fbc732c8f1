import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { classify } from '../../src/materials/classify.js';
import { listSubstances } from '../../src/materials/substances/guide.js';
import { readLexiconFiles } from '../../src/materials/lexicon/lexicon-files.js';
import { Lexicon } from '../../src/materials/lexicon/lexicon.js';
import { shipped } from '../../src/platform/files/shipped.js';

const lexicon = Lexicon.load();

/** A report is written "material|description|amount". */
function guideOf(report) {
  const [material, description, quantity] = report.split('|');
  return classify(lexicon, { material, description, quantity }).guide;
}

/** The numbers found, with a question mark on each that is not certain. */
const found = (report) =>
  listSubstances(guideOf(report))
    .map(({ unNumber, certain }) => (certain ? unNumber : `${unNumber}?`))
    .join(' ');

function finds(cases) {
  test.each(Object.entries(cases))('%j gives %j', (report, numbers) => {
    expect(found(report)).toBe(numbers);
  });
}

test('a substance comes with its hazard, guide, links, CHEMTREC and reportable quantity', () => {
  expect(guideOf('placard 1005')).toEqual({
    unNumber: '1005',
    guide: '125',
    name: 'anhydrous ammonia',
    hazard: 'toxic corrosive gas',
    url: 'https://cameochemicals.noaa.gov/unna/1005',
    guideUrl: 'https://cameochemicals.noaa.gov/erg_guides/en/Guide_125.pdf',
    chemtrec: '1-800-424-9300',
    reportableQuantity: { pounds: 100, reached: null },
    certain: true,
    alternatives: [],
    others: [],
  });
});

test('every shipped name finds a number of its own, and every number is listed', () => {
  const { substances, reportableQuantities } = readLexiconFiles(shipped('config', 'materials'));
  const readings = [
    ...Object.entries(substances.names).map(([number, names]) => ({ names, numbers: [number] })),
    ...substances.groups,
  ];
  const lost = readings.flatMap(({ names, numbers, beside = [] }) =>
    names.filter((name) => guideOf(`${name}|${beside[0] ?? ''}`)?.unNumber !== numbers[0]),
  );
  expect(lost).toEqual([]);
  const numbers = [...readings.flatMap((it) => it.numbers), ...Object.keys(reportableQuantities)];
  expect(numbers.filter((number) => !lexicon.unNumbers[number])).toEqual([]);
});

describe('by number', () => {
  finds({
    '|orange sign says 1005': '1005',
    '|the sign on the tanker reads 1830': '1830',
    '|tanker with a 1017 placard': '1017',
    '|it says 1005 on the placard': '1005',
    '|placard number is one zero zero five': '1005',
    '|the placard says ten oh five': '1005',
    '|placard eighteen twenty four': '1824',
    '|placard one thousand and five': '1005',
    '|placard 1 0 0 5': '1005',
    '|Placard 10, 17.': '1017',
    '|placard: 1,005': '1005',
    '|U N 1203': '1203',
    '|el rombo dice uno cero uno siete': '1017',
    '|placards 1203 and 1017': '1017 1203',
    '|placard 1203 30 gallons out': '1203',
    '|orange sign says 2901': '2901',
    '|stop sign at 1005 Main St': '',
    '|the sign says 1005 Grattan St': '',
    '|sign says 2901': '',
    '|parking sign 2014 is down, by catch basin ID 1203': '',
    '|truck 1203 is leaking': '',
    '|the truck is a 2015 Freightliner, leaking diesel': '1202',
    '|choque de un 2014 Honda, derrame de gasolina': '1203',
    '|UN 1993 leaking': '1993',
    '|tank id 1017 is leaking heating oil': '1202 1017?',
    '|tanker 1005 rolled over': '1005?',
    '|the tanker has the number 1017 on it': '1017',
    '|placard 1005 or 1075 cant tell': '1005? 1075?',
    '|orange panel 33 over 1203': '1203',
    '|placard 33 1203': '1203',
    '|saw the placard at 10:05': '',
    '|derrame de un 1203 galones': '',
    'milk||1203': '',
    '|truck at 1017 Front St since 1005': '',
  });
});

describe('by name', () => {
  finds({
    'chlorine gas': '1017',
    'Anhydrous Ammonia': '1005',
    'anhydrus amonia': '1005',
    'hydrocloric acid': '1789',
    'sulferic acid': '1830',
    'ácido muriático': '1789',
    Clorox: '1791',
    'anhydrous ethanol': '1170',
    'caustic sodium hydroxide': '1824',
    'OIL: DIESEL': '1202',
    'ultra low sulfur diesel': '1202',
    'No. 2 fuel oil': '1202',
    '|no propane left in the tank, it all leaked': '1978',
    '|propane truck rolled over': '1978?',
    'diesel|a chlorine cylinder is leaking too': '1017 1202',
    'diesel|placard 1993': '1993',
    'ammonia|placard 2672': '2672',
    'ammonia 2672': '2672',
  });
});

describe('a name that could be several things', () => {
  finds({
    ammonia: '1005?',
    'ammonia|a jug of household cleaner': '2672?',
    chlorine: '1017?',
    'chlorine|at the pool': '1748?',
    'chlorine|a cloud at the pool': '1017?',
    bleach: '1791?',
    '|a leak at the ammonia plant': '1005?',
    anhydrous: '1005?',
    '|oil from a Mercury Sable': '2809?',
    acid: '',
    gas: '',
    'diesel|smells like ammonia': '1202 1005?',
    '|might be propane': '1978?',
    '|chlorine gas\nsorry, not chlorine gas, it is propane': '1978 1017?',
  });

  test('says what else it could be', () => {
    expect(guideOf('chlorine|pool').alternatives.map((it) => it.guide)).toEqual(['154', '124']);
  });
});

describe('what is not the substance', () => {
  finds({
    'paint|no chlorine smell': '',
    'paint|no smell of chlorine gas or anhydrous ammonia': '',
    'oil|next to the propane store': '',
    'oil|behind the propane tanks': '',
    'oil|at Acme Propane Co': '',
    '|oil leak across from Suburban Propane': '',
    '|motor oil by the propane tank': '',
    '|ammonia 3 mg/L': '',
    'oil|on Mercury Street': '',
    'chlorine dioxide': '',
    'propylene glycol': '',
    'sodium chloride': '',
    hexene: '',
    dichloroethane: '',
    'methyl ethyl ketone peroxide': '',
    '|Sewage overflowed. The area was disinfected with chlorine.': '',
  });
});

describe('the reportable quantity', () => {
  test.each([
    ['chlorine gas||10 lb', 'yes'],
    ['chlorine gas||9 lb', null],
    ['chlorine gas', null],
    ['|150 lb chlorine cylinder, small leak', 'possibly'],
    ['|500 gallons of sulfuric acid from a tank', 'yes'],
    ['anhydrous ammonia||25 gallons', 'yes'],
    ['anhydrous ammonia||5 gallons', null],
    ['ammonia||500 lb', 'possibly'],
    ['sulfuric acid||100 gallons', 'yes'],
    ['10% sulfuric acid||100 gallons', 'possibly'],
    ['diluted sulfuric acid||100 gallons', 'possibly'],
    ['sodium hydroxide||1,000 pounds', 'yes'],
    ['sodium hydroxide solution||1,000 pounds', 'possibly'],
    ['50% caustic soda||200 gallons', 'yes'],
    ['sodium hypochlorite||20 gallons', 'possibly'],
    ['sodium hypochlorite||300 gallons', 'yes'],
    ['chlorine gas|a diesel truck hit it|150 lb', 'yes'],
    ['diesel|a chlorine cylinder fell too|150 lb', 'possibly'],
    ['gasoline and benzene||50 gallons', 'possibly'],
    ['|500 gallons of water with some toluene in it', 'possibly'],
    ['transformer oil with PCBs||20 gallons', 'possibly'],
  ])('%j: %s', (report, reached) => {
    const [listed] = listSubstances(guideOf(report)).filter((it) => it.reportableQuantity);
    expect(listed.reportableQuantity.reached).toBe(reached);
  });

  test('a larger amount never says less', () => {
    const rank = (name, gallons) =>
      [null, 'possibly', 'yes'].indexOf(
        guideOf(`${name}||${gallons} gal`).reportableQuantity.reached,
      );
    const names = fc.constantFrom('toluene', 'bleach', 'muriatic acid', 'lye', 'phosgene');
    const amount = fc.integer({ min: 1, max: 5000 });
    fc.assert(
      fc.property(names, amount, amount, (name, a, b) => rank(name, a + b) >= rank(name, a)),
      { seed: 16 },
    );
  });
});
