import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { dangersIn } from '../../src/alerts/content/dangers.js';
import { answerTo, yesOrNo } from '../../src/intake/hotline/calls/yes-or-no.js';
import { detectLanguage } from '../../src/intake/hotline/texts/detect-language.js';
import { readMeaning } from '../../src/intake/hotline/texts/meaning.js';
import { nextPlace } from '../../src/intake/hotline/texts/thread-place.js';
import { placeIn } from '../../src/town/places/descriptions/place-in.js';
import { isAlreadyNamed, placeKey } from '../../src/town/places/descriptions/same-place.js';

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
  ['sorry wrong address its 21 Front', '21 Front'],
  ['actually 500 Meadow', '500 Meadow'],
  ['another one by walmart', 'walmart'],
  ['cerca del walmart', 'walmart'],
  ['45 elm', '45 elm'],
  ['Main y Elm', 'Main y Elm'],
  ['Main/Elm', 'Main/Elm'],
  ['en la 391', '391'],
  ['masspike wb mm 49', 'masspike wb mm 49'],
  ['Home St', 'Home St'],
  ['here https://maps.app.goo.gl/Xy12', 'https://maps.app.goo.gl/Xy12'],
  ['https://maps.apple.com/?ll=42.1481%2C-72.6072', '42.1481,-72.6072'],
  ['see https://example.org/on/main', null],
  ['2 people burned', null],
  ['a 55 gallon drum', null],
  ['Engine 12 responding', null],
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
    expect(readMeaning(text).kind).toBe('report');
    expect(text).toContain(placeIn(text)?.split(', ')[0] ?? '');
  });
  fc.assert(property, { seed: 398, numRuns: 300 });
});

test.each([
  'the parking lot',
  'my driveway',
  'gas station',
  'here',
  'side of the road',
  'the river',
])('%j could be anywhere, and is no key', (place) => expect(placeKey(place)).toBe(''));

test.each(['Park St', 'Water St', 'Main St', 'I-90', 'Walmart parking lot', '21 Front'])(
  '%j is a key',
  (place) => expect(placeKey(place)).not.toBe(''),
);

const after = (location, placeIsGuess, body) =>
  nextPlace({ location, placeIsGuess }, body, 'Chicopee', true);

test.each([
  'call me at work',
  'its on both lanes',
  'driver is on scene',
  '12 frnt st',
  '12 Front Street Chicopee',
  '12 front, chicopee ma 01013',
  'its by the school',
  'its in the left lane',
])('%j after 12 Front St is not another place', (body) => {
  expect(after('12 Front St', false, body)).toMatchObject({
    location: '12 Front St',
    elsewhere: false,
  });
});

test.each(['21 Front', '12 Chicopee St', '12 Frost St', 'another one by walmart', 'Main/Elm'])(
  '%j after 12 Front St is another place',
  (body) => expect(after('12 Front St', false, body).elsewhere).toBe(true),
);

test.each(['its on fire now', 'idk', 'hay un herido', 'hold on let me check'])(
  '%j does not say where',
  (body) => expect(after(null, false, body).location).toBeNull(),
);

test.each([
  ['it just exploded, 2 people burned, going into the river', 'injuries reachedDrain fire'],
  ['my leg is broken no ambulance yet', 'injuries'],
  ["he's not breathing", 'injuries'],
  ['no it is still going', 'stillFlowing'],
  ["it won't stop", 'stillFlowing'],
  ['hay un herido y sigue saliendo', 'injuries stillFlowing'],
  ['hay fuego, ya llegó al río', 'reachedDrain fire'],
  ['nobody is hurt but its on fire', 'fire'],
  ['no injuries, no fire, not in the drain yet', ''],
  ["it hasn't reached the drain and is no longer leaking", ''],
  ['no hay heridos ni nada, no hay fuego', ''],
  ['it was leaking by a fire hydrant', ''],
  ['it could get into the river', ''],
  ['Police and fire on scene. Is anyone hurt?', ''],
  ['diesel fire, he is bleeding what do I do?', 'injuries fire'],
])('%j tells of %j', (text, dangers) => {
  const told = Object.entries(dangersIn(text)).filter(([, isSo]) => isSo);
  expect(told.map(([danger]) => danger).join(' ')).toBe(dangers);
});

test.each([
  ['responsible', 'I am the driver', true],
  ['responsible', 'it is my truck', true],
  ['responsible', "I'm not the driver", false],
  ['responsible', "it is my neighbor's", null],
  ['flowing', 'no it is still going', true],
  ['flowing', 'it has not stopped', true],
  ['flowing', 'it stopped', false],
  ['hurt', 'my leg is broken no ambulance yet', true],
  ['hurt', 'no one is hurt', false],
  ['hurt', "I don't know if anyone is hurt", null],
])('to %s, %j means %j', (question, speech, meaning) => {
  expect(answerTo(question, { speech })).toBe(meaning);
});

test.each([
  ['ayuda derrame quimico', 'es'],
  ['huele a gas', 'es'],
  ['aguas negras saliendo por mi casa', 'es'],
  ['oil at La Casa del Rio on Main', 'en'],
  ['wet hay in the drain', 'en'],
])('%j is in %s', (text, language) => expect(detectLanguage(text)).toBe(language));
