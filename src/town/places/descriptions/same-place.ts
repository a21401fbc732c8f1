import { isName } from './place-patterns.js';
import * as vocabulary from './vocabulary.js';
import { splitWords } from './words.js';

const { FILLERS, NOT_NAMES, NUMBERED_WORDS, PREPOSITIONS, STREET_KINDS } = vocabulary;
const SHORTEST_MISTYPED = 5;

const plainWords = (place: string) =>
  splitWords(place).map(({ plain }) => STREET_KINDS.get(plain) ?? plain);

/**
 * What tells one place from another: not the order, the case, or "Ave" for "Avenue". "Street" is
 * left out altogether, because people leave it out.
 */
function findMarks(words: string[]): string[] {
  const isMark = (word: string) =>
    /[\p{L}\p{N}]/u.test(word) &&
    word !== 'street' &&
    !PREPOSITIONS.has(word) &&
    !FILLERS.has(word);
  return [...new Set(words)].filter(isMark).sort();
}

/** "The parking lot" and "my driveway" could be anywhere. "Park St" and "route 33" could not. */
export function hasName(place: string): boolean {
  const words = plainWords(place);
  return words.some((word, index) => {
    const [before = '', next = ''] = [words[index - 1], words[index + 1]];
    if (/^\d/.test(word)) return NUMBERED_WORDS.has(before) || /^\d/.test(before);
    const namesStreet = STREET_KINDS.has(next) && !/^(the|a|my|our|this|that)$/.test(before);
    if (NOT_NAMES.has(word)) return namesStreet && /^(water|home|first|second)$/.test(word);
    if (FILLERS.has(word) || PREPOSITIONS.has(word)) return false;
    const isSort = !isName(word) || vocabulary.SPANISH_STREET_WORDS.has(word);
    return !isSort || namesStreet || /^\d{2}/.test(before);
  });
}

/** Equal for two spellings of one place. Empty where the words name nothing. */
export function placeKey(place: string): string {
  return hasName(place) ? findMarks(plainWords(place)).join(' ') : '';
}

/** Whether a place adds nothing to one given before, but for the town's name or a slip. */
export function isAlreadyNamed(place: string, before: string, town = ''): boolean {
  const earlier = plainWords(before);
  const known = findMarks(earlier);
  const saidKind = earlier.some((word) => STREET_KINDS.has(word));
  return place
    .split(', ')
    .flatMap((part) => findMarks(withoutTail(plainWords(part), plainWords(town))))
    .filter((mark) => saidKind || !STREET_KINDS.has(mark))
    .every((mark) => known.some((word) => isSameWord(word, mark)));
}

/** What follows a street is no part of it, unless it is a cross street. One may bear the town's name. */
function withoutTail(words: string[], town: string[]): string[] {
  const last = words.findLastIndex((word) => STREET_KINDS.has(word));
  const next = words[last + 1] ?? '';
  const goesOn = ['and', '&', '/', 'y'].includes(next) || NUMBERED_WORDS.has(next);
  if (last > 0 && !goesOn) return words.slice(0, last + 1);
  const isTown = (word: string) => town.includes(word) || /^(ma|mass|0\d{4})$/.test(word);
  const end = words.findLastIndex((word) => !isTown(word));
  return words.slice(0, end + 1);
}

/** A letter dropped or two swapped. One changed is another name: Grape and Grace. */
function isSameWord(a: string, b: string): boolean {
  if (a === b) return true;
  const [short = '', long = ''] = [a, b].sort((x, y) => x.length - y.length);
  if (long.length < SHORTEST_MISTYPED || /\d/.test(long) || !long.startsWith(short.charAt(0)))
    return false;
  return Array.from(long).some((letter, at) => {
    const [head, tail] = [long.slice(0, at), long.slice(at + 1)];
    return short === head + tail || short === head + tail.charAt(0) + letter + tail.slice(1);
  });
}

/** A thread of texts lists the places that it has left behind, after this. */
export const EARLIER = '; earlier: ';

export const presentPlace = (location: string | null) => location?.split(EARLIER)[0] ?? '';
