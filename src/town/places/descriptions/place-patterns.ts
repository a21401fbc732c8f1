import * as vocabulary from './vocabulary.js';
import type { Word } from './words.js';

const { FILLERS, LANDMARKS, NUMBERED_WORDS, SORTS_OF_PLACE, STREET_KINDS, WATERS } = vocabulary;

export interface Run {
  /** The preposition before it, if any. */
  after: string;
  words: Word[];
}

const isNumber = (word = '') => /^\d/.test(word);

/** Whether a word could tell one place from another of its sort. */
export function isName(word = ''): boolean {
  const sorts = [FILLERS, LANDMARKS, SORTS_OF_PLACE, STREET_KINDS, WATERS];
  return /^\p{L}/u.test(word) && !sorts.some((sort) => sort.has(word));
}

/** Where "45 elm" starts in a run, or -1. "2 trucks" and "55 gallon" are counts. */
export function houseNumberIn({ after, words }: Run): number {
  return words.findIndex(({ plain }, index) => {
    const [name, ...rest] = words.slice(index + 1);
    const before = words[index - 1]?.plain ?? '';
    if (!name || !/^\d{1,5}[a-d]?$/.test(plain) || plain === '911') return false;
    const leadsElsewhere = NUMBERED_WORDS.has(before) || vocabulary.BEFORE_COUNTS.has(before);
    if (leadsElsewhere || isNumber(before) || !/^\p{L}{2}/u.test(name.plain)) return false;
    if (FILLERS.has(name.plain)) return false;
    if (STREET_KINDS.has(rest[0]?.plain ?? '')) return true;
    if ([/s$/, /es$/].some((end) => vocabulary.COUNTED.has(name.plain.replace(end, ''))))
      return false;
    if (rest.some((word) => STREET_KINDS.has(word.plain))) return true;
    const looksCounted = plain.length === 1 || /(s|ing|ed)$/.test(name.plain);
    return rest.length <= 2 && (!looksCounted || name.capitalized || after === 'at');
  });
}

/** "Main/Elm", "Main & Elm", "Main y Elm". A plain "and" joins too much, unless it joins names. */
function isCorner({ after, words }: Run): boolean {
  return words.some(({ plain }, index) => {
    const sides = [words[index - 1], words[index + 1]];
    if (!['/', '&', 'y', 'and'].includes(plain)) return false;
    if (!sides.every((side) => side && /^\p{L}{3}/u.test(side.plain) && !FILLERS.has(side.plain)))
      return false;
    const isAll = words.length === 3 && (plain !== 'and' || after === 'at' || after === 'on');
    return isAll || sides.every((side) => side?.capitalized);
  });
}

/** Whether a run has the form of an address, a corner, a road or a named landmark. */
export function isMarked(run: Run): boolean {
  const { after } = run;
  const plain = run.words.map((word) => word.plain);
  const isRoadNumber =
    ['on', 'en'].includes(after) &&
    /^\d{2,3}( ([nsew]b?|(north|south|east|west)(bound)?))?$/.test(plain.join(' '));
  const hasMark = plain.some((word, index) => {
    const [before = '', next = ''] = [plain[index - 1], plain[index + 1]];
    const hasName = before !== '' && !FILLERS.has(before);
    if (vocabulary.TOLL_ROADS.has(word)) return true;
    if (STREET_KINDS.has(word)) {
      if (word === 'lane' && /^(left|middle|center|breakdown|fast|slow|bike)$/.test(before))
        return false;
      return hasName && (word !== 'way' || after !== '' || index > 1);
    }
    if (WATERS.has(word)) return hasName || (next !== '' && !FILLERS.has(next));
    if (vocabulary.SPANISH_STREET_WORDS.has(word)) return next !== '';
    if (NUMBERED_WORDS.has(word) && isNumber(next)) return true;
    return (
      /^(i|rte?|mm)\d+$/.test(word) ||
      (LANDMARKS.has(word) && plain.some(isName) && (hasName || after === 'en'))
    );
  });
  return hasMark || isRoadNumber || isCorner(run) || houseNumberIn(run) >= 0;
}

/** "The library" or "behind walmart": likely a place, though nothing in its form says so. */
export function isLikely({ after, words }: Run): boolean {
  const plain = words.map((word) => word.plain);
  if (plain.some((word, index) => LANDMARKS.has(word) && (after !== '' || index > 0))) return true;
  if (after === 'in' || after === 'en')
    return words.some((it) => it.capitalized && isName(it.plain));
  const leadsToPlace =
    vocabulary.STRONG_PREPOSITIONS.has(after) || after === 'on' || after === 'by';
  return leadsToPlace && plain.some((word) => isName(word) || word === 'main');
}
