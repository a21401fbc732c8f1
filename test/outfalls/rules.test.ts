import { expect, test } from '@jest/globals';
import { narrow } from '../../src/follow-up/outfalls/investigation/narrow.js';
import { readLayerColumns } from '../../src/follow-up/outfalls/register/layer-columns.js';
import { matchOutfalls } from '../../src/follow-up/outfalls/register/match.js';
import { readingIn } from '../../src/spills/entries/readings.js';
import { judgeSample } from '../../src/spills/entries/sample.js';

const RULES = {
  sewageSigns: { ammoniaMgPerL: 0.5, surfactantsMgPerL: 0.25 },
  outfalls: { bacteria: { eColi: 235, enterococcus: 61 } },
};

test.each([
  ['0.5', 0.5],
  ['.5 mg/L', 0.5],
  ['<1.0', '<1.0'],
  ['≤ 0.1', '≤0.1'],
  ['>= 6', '≥6'],
  ['> 2,420', '>2420'],
  ['n.d.', 'ND'],
  ['Non-detect', 'ND'],
  ['tntc', 'TNTC'],
  ...['0,5', '-1', '<', '1-2', 'high', '5 ug/L'].map((typed) => [typed, undefined]),
])('the result %s is kept as %s', (typed, kept) => {
  expect(readingIn('mg/L')(typed).value).toBe(kept);
});

test.each([
  [{ ammonia: '>6', surfactants: 0.25, chlorine: 0.02 }, true, undefined],
  [{ ammonia: 1, surfactants: 1, chlorine: 'ND', eColi: '>2420' }, true, undefined],
  [{ ammonia: 1, surfactants: 1, chlorine: '<0.02', eColi: 235 }, false, undefined],
  [{ ammonia: '<0.5', surfactants: 1, chlorine: 1 }, false, undefined],
  [{ ammonia: '≤0.5', surfactants: 1, chlorine: 1 }, false, /too coarse/],
  [{ ammonia: '≥0.5', surfactants: 1, chlorine: 1 }, true, undefined],
  [{ ammonia: 1, surfactants: 1, chlorine: 0, eColi: '≥235' }, false, /too coarse/],
  [{ ammonia: '<1.0', surfactants: 'ND', chlorine: 1 }, false, undefined],
  [{ ammonia: '<1.0', surfactants: 1, chlorine: 1 }, false, /Ammonia <1.0 mg\/L is too coarse/],
  [
    { ammonia: 1, surfactants: 1, chlorine: 0, eColi: '>200' },
    false,
    /too coarse to compare with 235/,
  ],
  [{ ammonia: 1, surfactants: 1, chlorine: 0 }, false, /no result for bacteria/],
  [{ odor: 'sewage', ammonia: 0 }, true, undefined],
  [{ flowing: false }, false, undefined],
])('%j is judged', (observed, likelySewage, doubt) => {
  const sample = judgeSample(observed, RULES);
  expect(sample).toMatchObject({ ...observed, likelySewage });
  expect(sample.undecided?.join(' ')).toEqual(doubt && expect.stringMatching(doubt));
});

test('with no program, only what is seen or smelled points to sewage', () => {
  const strong = { ammonia: 9, surfactants: 9, chlorine: 9 };
  expect(judgeSample(strong, {})).toEqual({ ...strong, likelySewage: false });
  expect(judgeSample({ floatables: 'sewage' }, {}).likelySewage).toBe(true);
});

test.each([
  [
    { IDDE_RANK: 'High Priority', RankReason: 'Beach' },
    { rank: 'high', reason: 'Beach' },
  ],
  [
    { Priority: 'L', 'Last Screened': '6/1/24' },
    { rank: 'low', screenedOn: '2024-06-01' },
  ],
  [
    { Category: 'Problem Outfall', LAST_INSP: '1717243200000' },
    { rank: 'problem', screenedOn: '2024-06-01' },
  ],
  [
    { Rank: 'Medium', DWS_Date: '45444' },
    { rank: null, screenedOn: '2024-06-01' },
  ],
  [{ NextScreening: '2025-01-01', WetSampleDate: '2025-01-01', SampleID: '45444' }, {}],
  [{ ScreenDate: '2099-01-01', Condition: 'Low' }, {}],
])('the columns %j are read', (columns, expected) => {
  const { rank, reason, screenedOn } = readLayerColumns(columns, '2026-11-25');
  expect({ rank, reason, screenedOn }).toEqual(expected);
});

test('an outfall is known again when it is renumbered, resurveyed or redrawn', async () => {
  const at = (name, north) => ({ name, latitude: 42 + north / 364_000, longitude: -72 });
  const known = [at('1', 0), at('2', 2000), at('OF-7', 4000), at('OF-8', 6000), at(null, 8000)];
  const mapped = [
    at('2', 0),
    at('1', 2000),
    at('of 7', 4100),
    at('OF-8', 20_000),
    at('N', 8005),
    at('X', 9000),
  ];
  const matches = await matchOutfalls(known, mapped);
  expect(mapped.map((it) => known.indexOf(matches.get(it)))).toEqual([0, 1, 2, 3, 4, -1]);
});

test('checking the offered manholes never loses the source, and ends at its own pipes', () => {
  let seed = 7;
  const below = (most) => (seed = (seed * 48_271) % 2_147_483_647) % most;
  for (let run = 0; run < 200; run++) {
    const reaches = Array.from({ length: 1 + below(30) }, (_, at) => ({
      from: at + 1,
      to: below(at + 1),
    }));
    const manholes = reaches.map(({ from }) => ({ key: `MH-${from}`, node: from }));
    const source = reaches[below(reaches.length)];
    const fouled = new Set();
    for (let node = source.to; node > 0; node = reaches[node - 1].to) fouled.add(node);

    const seen = new Map();
    let trace = narrow(reaches, manholes, seen);
    for (; trace.toCheck.length > 0; trace = narrow(reaches, manholes, seen)) {
      expect(trace.suspects).toContain(source);
      const [{ key, node }] = trace.toCheck;
      seen.set(key, fouled.has(node) ? 'sewage' : 'clear');
    }
    expect(trace.suspects).toEqual(reaches.filter(({ to }) => to === source.to));
  }
});
