// Plain JavaScript, because bench/fuzz.js runs these for longer, on the built code.
import fc from 'fast-check';

const PIECES = [
  ...[
    '1',
    '9',
    '0',
    '1/2',
    '½',
    '1,000',
    '.',
    ',',
    '-',
    '/',
    ':',
    ' ',
    '  ',
    '\n',
    '$',
    '(',
    '"',
    '#',
    'e99',
  ],
  ...[
    'gal',
    'drums',
    'of',
    'to',
    'and',
    'half',
    'a',
    'not',
    'no',
    'oil',
    'UN',
    'ack',
    'ok',
    'at',
    'St',
    'yes',
  ],
  ...[
    '2026',
    'Nov',
    'T',
    'Z',
    'PM',
    '\0',
    '\uD83D',
    '😀',
    'é',
    '\u0301',
    '__proto__',
    'constructor',
  ],
];

export const hostileText = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...PIECES), weight: 6 },
      { arbitrary: fc.string({ unit: 'binary' }), weight: 1 },
    ),
  )
  .map((pieces) => pieces.join(''));

export async function parsers(root) {
  const from = (path) => import(`${root}/${path}.js`);
  const lexicon = (await from('materials/lexicon/lexicon')).Lexicon.load();
  const [{ calendar }] = (await from('town/rulebook/rulebook')).Rulebook.load().towns;
  const { classify } = await from('materials/classify');
  const { readQuantity } = await from('materials/quantities/quantity');
  const { yesOrNo } = await from('intake/hotline/calls/yes-or-no');
  const { readSpokenTime } = await from('intake/hotline/calls/spoken-time');
  return {
    materials: (description) => classify(lexicon, { description }),
    amounts: (quantity) => readQuantity({ quantity }),
    moments: (text) => calendar.readMoment(text),
    dates: (await from('platform/calendar/typed')).readDate,
    money: (await from('platform/text/money')).toCents,
    places: (await from('town/places/descriptions/place-in')).placeIn,
    replies: (await from('intake/hotline/texts/meaning')).readMeaning,
    'own words': (await from('intake/hotline/texts/own-words')).readOwnWords,
    positions: (await from('intake/hotline/texts/position')).positionIn,
    'spoken times': (speech) => readSpokenTime(speech, new Date('2026-11-25T14:20Z'), calendar),
    'spoken answers': (speech) => yesOrNo({ speech }),
  };
}
