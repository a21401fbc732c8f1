import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { yesOrNo } from '../../src/hotline/calls/answers.js';
import { meaningOf } from '../../src/hotline/texts/meaning.js';
import { placeIn } from '../../src/places/place-in.js';
import { isAlreadyNamed, placeKey } from '../../src/places/same-place.js';

test.each([
  ['diesel leaking at 12 Front St', '12 Front St'],
  ['oil on front st near grape', 'front st, grape'],
  ['Sheen at the corner of Main and Elm.', 'Main and Elm'],
  ['truck leaking behind walmart', 'walmart'],
  ['gas all over I-90 exit 5', 'I-90 exit 5'],
  ['foam in Abbey Brook', 'Abbey Brook'],
  ['Water St is covered in oil', 'Water St'],
  ['paint dumped by the library', 'library'],
  ['oil spill at the gas station', 'gas station'],
  ['hay aceite en la calle Exchange', 'calle Exchange'],
  ['oil here 42.1481, -72.6072', '42.1481, -72.6072'],
  ['oil pouring into the river', null],
  ['diesel on the road, about 30 gallons', null],
  ['it started at 5 pm and is near the drain', null],
  ['at least 10 gallons on the ground', null],
  ['the truck is on fire', null],
  ['help is on the way', null],
])('the place in %j is %j', (text, place) => {
  expect(placeIn(text)).toBe(place);
});

test('two spellings of a place are one, and two addresses on a street are not', () => {
  expect(placeKey('Front St. at Grape St.')).toBe(placeKey('grape street & FRONT street'));
  expect(placeKey('12 Front St')).not.toBe(placeKey('120 Front St'));
  expect(placeKey('Front St')).not.toBe(placeKey('Back St'));
  expect(placeKey('Maple St')).not.toBe(placeKey('Maple Ave'));
  expect(isAlreadyNamed('Front Street', 'oil at 12 Front St')).toBe(true);
  expect(isAlreadyNamed('Front Ave', 'oil at 12 Front St')).toBe(false);
});

test.each([
  [true, ['Yes.', 'yeah it is', 'Sí', 'I am', 'No, wait, yes']],
  [false, ['No.', 'nope', 'nobody is hurt', "it isn't", 'Not yet', 'it has stopped']],
  [
    null,
    [
      "I don't know",
      'no sé',
      "it won't stop",
      "he's not breathing",
      'no but it is close',
      "it hasn't stopped",
    ],
  ],
])('these answers mean %j', (meaning, answers) => {
  expect(answers.map((speech) => [speech, yesOrNo({ speech })])).toEqual(
    answers.map((speech) => [speech, meaning]),
  );
});

test('any text that names oil is a report or carries its words along', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('ok ', 'stop ', '1', ' ', 'at '),
  );
  const around = fc.array(piece).map((pieces) => pieces.join(''));
  const property = fc.property(around, around, (before, after) => {
    const text = `${before} oil ${after}`;
    expect(meaningOf(text).kind).toBe('report');
    expect(text).toContain(placeIn(text)?.split(', ')[0] ?? '');
  });
  fc.assert(property, { seed: 398, numRuns: 300 });
});
