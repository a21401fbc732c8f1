import { wordSet } from '../../../platform/text/language.js';
import { feetBetween } from '../geometry.js';
import { isEdge, isOrdinary, isSceneWord } from './context.js';
import { findCrossings, onto } from './crossings.js';
import { between, type Match, toMatch } from './match.js';
import type { Mention } from './mentions.js';
import { Fit } from './name-index.js';
import type { Place } from './places.js';
import type { Reading } from './reading.js';
import type { Token } from './tokens.js';

const JOINERS = wordSet(`
  and at / x y con across from corner intersection intersects meets crosses cross crossing with by near nr off on
  of the just right next to close where it street , ( - cerca de del la el en junto a`);
/** One of these makes it a corner, and not just two names that are close together. */
const MEETS = /\b(and|at|x|y|con|corner|intersect\w+|meets|cross\w*)\b|\//;
/** "Grape just south of Front" is at the corner, where "south of Front" may be anywhere. */
const JUST_OFF =
  /^(, )?(just|right) ((north|south|east|west|short) of|past|before|after|beyond|above|below)$/;
const STRETCH = /^(, |in |somewhere )?(between( la)?\|(and|y|\/)( la)?|from\|to)$/;
const LONGEST_JOINT = 5;
const LONGEST_STRETCH_FEET = 1200;
/** "Old Mill Rd" is not Mill Rd. */
const PARTS_OF_NAMES = wordSet('old new upper lower little great mount fort');

const jointOf = (tokens: Token[], a: Mention, b: Mention) =>
  tokens.slice(a.end, b.start).map(({ key }) => key);

/** Whether the word before it may be the start of a longer name, which the town lacks. */
export function isCutShort(tokens: Token[], { start }: Mention): boolean {
  const before = tokens[start - 1];
  if (before?.kind !== 'word' || isEdge(before)) return false;
  const opensSentence = (tokens[start - 2]?.kind ?? 'pause') === 'pause';
  return (
    PARTS_OF_NAMES.has(before.key) || (before.capitalized && !opensSentence && !isSceneWord(before))
  );
}

function cornersOf(streets: Place[], others: Place[]): Match[] {
  return streets.flatMap((one) =>
    others.flatMap((other) =>
      [one, other].some(({ kind }) => kind === 'site') ||
      ![one, other].some(({ kind }) => kind === 'street')
        ? []
        : findCrossings(one, other).map((spot) =>
            toMatch(spot, `${one.label} at ${other.label}`, 'corner'),
          ),
    ),
  );
}

/** Two names that follow each other, if they meet. */
export function readCorner(tokens: Token[], a: Mention, b: Mention): Reading | null {
  const joint = jointOf(tokens, a, b);
  const isJoined =
    JUST_OFF.test(joint.join(' ')) ||
    (joint.length <= LONGEST_JOINT && joint.every((key) => JOINERS.has(key)));
  if (!isJoined && !(a.typed && b.typed) && !joint.includes('of')) return null;
  const options = cornersOf(a.places, b.places);
  if (options.length === 0) return null;

  const meets = MEETS.test(joint.join(' '));
  const mayBeScene = ({ typed, name }: Mention) =>
    !typed && isOrdinary(name) && name.every(isSceneWord);
  const next = tokens[b.end];
  const isLast = !next || next.kind === 'pause';
  const doubts = [
    !isJoined || (joint.length === 0 && !a.typed && !b.typed && !(a.start === 0 && !next)),
    // "200 feet from Oak" is not at Oak, but "across from Oak" is.
    joint.includes('from') && !joint.includes('across'),
    a.fit + b.fit > Fit.doubtful,
    isCutShort(tokens, a) && tokens[a.start - 1]?.kind === 'word',
    // "Main St and water is running out", "Main St near school", "muddy water on Main St".
    mayBeScene(b) &&
      !(
        (meets || b.name[0]?.kind === 'ordinal') &&
        (isLast || (isEdge(next) && !/^(is|was|has|in|on)$/.test(next.key)))
      ),
    mayBeScene(a) &&
      a.name[0]?.kind !== 'ordinal' &&
      !(
        meets &&
        isEdge(tokens[a.start - 1]) &&
        (joint[0] !== 'at' || tokens[a.start - 1]?.key === 'on')
      ),
    [a, b].some(({ typed, fit, name }) => !typed && fit === Fit.doubtful && isOrdinary(name)),
  ];
  return { mentions: [a, b], options, firm: !doubts.includes(true) };
}

/** "Main between Oak and Elm", "Main from Oak to Elm", or "between Oak and Elm on Main". */
export function readStretch(
  tokens: Token[],
  ...mentions: [Mention, Mention, Mention]
): Reading | null {
  const [first, second, third] = mentions;
  const joints = [jointOf(tokens, first, second), jointOf(tokens, second, third)]
    .map((it) => it.join(' '))
    .join('|');
  const endsWithStreet =
    tokens[first.start - 1]?.key === 'between' && /^and\|(, )?on$/.test(joints);
  if (!endsWithStreet && !STRETCH.test(joints)) return null;
  const [street, a, b] = endsWithStreet ? [third, first, second] : mentions;
  const stretches = street.places.flatMap((place) =>
    cornersOf([place], a.places).flatMap((from) =>
      cornersOf([place], b.places).map((to) => {
        const [one, other] = [from, to].map(({ label }) =>
          label.slice(`${place.label} at `.length),
        );
        const label = `${place.label} between ${one ?? ''} and ${other ?? ''}`;
        const isShort = feetBetween(from, to) <= LONGEST_STRETCH_FEET;
        return toMatch(onto(place, between(from, to)), label, isShort ? 'block' : 'street');
      }),
    ),
  );
  if (stretches.length === 0) return null;
  const firm =
    street.fit + a.fit + b.fit <= Fit.doubtful &&
    stretches.some(({ precision }) => precision === 'block');
  return { mentions, options: stretches, firm };
}
