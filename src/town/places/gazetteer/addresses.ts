import { wordSet } from '../../../platform/text/language.js';
import { feetBetween } from '../geometry.js';
import { BEFORE_COUNTS, COUNTED, NUMBERED_WORDS } from '../descriptions/vocabulary.js';
import { isEdge, isOrdinary, isSceneWord, LEADS, UNIT_WORDS } from './context.js';
import { findHouse, type FoundHouse } from './house-numbers.js';
import { between, toMatch } from './match.js';
import type { Mention } from './mentions.js';
import { Fit } from './name-index.js';
import type { Place } from './places.js';
import type { Reading } from './reading.js';
import { SPANISH_TYPES } from './spellings.js';
import type { Token } from './tokens.js';

/** After one of these, a number is a code of some kind. */
const BEFORE_CODES = new Set([...NUMBERED_WORDS, ...wordSet('un placard plate engine ladder id')]);
/** After one of these, it may be an amount, or the number of something else. */
const BEFORE_AMOUNTS = new Set([
  ...BEFORE_COUNTS,
  ...wordSet(
    'about approximately roughly over spilled lost leaked dumped another unos pole basin cb',
  ),
]);
/** What may stand between a number and its street: "12 rear", "12 de la calle", "100 block of". */
const INFIX =
  /^(|[a-z,]|rear|1\/2|de|dela|del|block|blockof|(apartment|unit|suite|number)(\d+[a-z]?|[a-z]))$/;
const LONGEST_INFIX = 3;
const LONGEST_BUILDING_FEET = 800;
/** In house numbers. */
const WIDEST_LOT = 100;

interface HouseNumber {
  at: number;
  token: Token;
  infix: string;
}

/** The house number that goes with a street's name. `floor` is where the mention before it ends. */
export function houseNumberOf(
  tokens: Token[],
  { start, end, typed }: Mention,
  floor: number,
): HouseNumber | null {
  const isNumber = (token?: Token): token is Token =>
    token?.kind === 'number' || token?.kind === 'range';
  // The furthest first, so that "12 apt 3 Main St" is not number 3.
  for (let at = Math.max(floor, start - 1 - LONGEST_INFIX); at < start; at++) {
    const [before, token] = [tokens[at - 1], tokens[at]];
    const infix = tokens
      .slice(at + 1, start)
      .map(({ key, word }) => (word.length === 1 && word !== '#' ? word : key))
      .join('');
    if (!isNumber(token) || !INFIX.test(infix) || BEFORE_CODES.has(before?.key ?? '')) continue;
    if (UNIT_WORDS.has(before?.key ?? '') && !/^(number|rear)$/.test(before?.key ?? '')) continue;
    // "147, Main St", but not the unit in "12 Oak St #3, Springfield".
    if (infix === ',' && (floor > 0 || !typed)) continue;
    return { at, token, infix };
  }
  // "Calle Main 12", "Main St number 12" and "Main St, outside 12". Not "Main St at 9", which is a time.
  const at = end + tokens.slice(end, end + LONGEST_INFIX + 1).findIndex(isNumber);
  const token = tokens[at];
  if (at < end || !token || !isEdge(tokens[at + 1])) return null;
  const lead = tokens
    .slice(end, at)
    .map(({ key }) => key)
    .join('');
  const follows = lead
    ? /^,?((near|outside|by|at)?(number|house)|near|outside)$/.test(lead)
    : SPANISH_TYPES.has(tokens[start]?.key ?? '');
  return follows ? { at, token, infix: '' } : null;
}

export function readAddress(tokens: Token[], mention: Mention, number: HouseNumber): Reading {
  const found = mention.places.flatMap((street) => findOn(street, number));
  const surest = Math.min(...found.map(({ rank }) => rank));
  const options = found.filter(({ rank }) => rank === surest).map(({ match }) => match);
  const isVague = options.some(({ precision }) => precision === 'street');
  const firm =
    mention.fit < Fit.doubtful && !isVague && isPlainlyAddress(tokens, mention, number.at);
  return { mentions: [mention], options, firm };
}

function findOn(street: Place, { token, infix }: HouseNumber): FoundHouse[] {
  const [low = 0, high] = token.key.split(/[-–]/).map(Number);
  if (infix.startsWith('block')) {
    const middle = findHouse(street, low + 50, '');
    const label = `${low} block of ${street.label}`;
    return (middle.length > 0 ? middle : findHouse(street, low, '')).map(({ match }) => ({
      match: toMatch(match, label, 'block'),
      rank: 1,
    }));
  }
  if (high === undefined)
    return findHouse(street, low, `${low}${/^[a-z]$/.test(infix) ? infix : ''}`);

  // Two numbers are the ends of one building, or else a unit and a house.
  const [first, last] = [low, high].map((it) => findHouse(street, it, `${low}-${high}`));
  const [[a] = [], [b] = []] = [first, last];
  if (a?.rank === 0 && high < low) return first ?? [];
  if (!a || !b || feetBetween(a.match, b.match) > LONGEST_BUILDING_FEET) {
    const isOneLot = a && high > low && high - low <= WIDEST_LOT;
    return isOneLot
      ? (first ?? [])
      : [low, high].flatMap((it) => findHouse(street, it, String(it)));
  }
  const { label, precision } = (a.rank > b.rank ? a : b).match;
  return [
    { match: toMatch(between(a.match, b.match), label, precision), rank: Math.min(a.rank, b.rank) },
  ];
}

/** "2 school buses" and "about 30 Main St" may not be. */
function isPlainlyAddress(
  tokens: Token[],
  { name, typed, end, fit }: Mention,
  at: number,
): boolean {
  const [before, next] = [tokens[at - 1], tokens[end]];
  if (BEFORE_AMOUNTS.has(before?.word ?? '')) return false;
  // Speech recognition may write 147 as "1 47".
  const isSplit = before?.kind === 'number' && before.key.length <= 2 && isEdge(tokens[at - 2]);
  const isSetOff =
    tokens[at + 1]?.key === ',' &&
    before !== undefined &&
    !LEADS.has(before.key) &&
    !/^(no|number)$/.test(before.key);
  // "12 and 900 Main St" are two places.
  const other =
    /^(and|or|\/|to)$/.test(before?.key ?? '') && tokens[at - 2]?.kind === 'number'
      ? tokens[at - 2]
      : tokens[at];
  const isPair = Math.abs(Number(other?.key) - Number(tokens[at]?.key)) > WIDEST_LOT;
  if (isSplit || isSetOff || isPair) return false;
  if (typed) return true;
  if (name.some(({ word }) => COUNTED.has(word.replace(/s$/, '')))) return false;
  const isLed = !before || before.kind === 'pause' || LEADS.has(before.key);
  const isLast = !next || next.kind === 'pause' || UNIT_WORDS.has(next.key);
  if (name.every(isSceneWord) && isOrdinary(name))
    return isLed && (isLast || (isEdge(next) && before?.key === 'at'));
  if (isLast || isEdge(next)) return true;
  // A capital may go on with the name: "12 Lincoln Towers".
  if (next.capitalized && name.some((it) => it.capitalized) && next.kind === 'word') return false;
  return isOrdinary(name) ? isLed && !next.word.endsWith('s') : isLed || fit === Fit.exact;
}
