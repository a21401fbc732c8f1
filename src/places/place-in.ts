import { folded } from '../text/language.js';
import * as vocabulary from './vocabulary.js';

const { FILLERS, LANDMARKS, NOT_NAMES, PREPOSITIONS, STREET_KINDS } = vocabulary;
const COORDINATES = /-?\d{1,2}\.\d{3,}\s*,\s*-?\d{1,3}\.\d{3,}/;
const LONGEST_NAME = 8;

interface Word {
  plain: string;
  start: number;
  end: number;
}

export function wordsOf(text: string): Word[] {
  return [...text.matchAll(/[\p{L}\p{N}]+(?:['’]\p{L}+)?|[&@]|[,;!?\n]|\.(?=\s+\p{Lu})/gu)].map(
    ({ 0: typed, index }) => ({
      plain: folded(typed),
      start: index,
      end: index + typed.length,
    }),
  );
}

/**
 * The words of a message that name a place, or null. It leans towards finding one: the departments
 * get the whole message either way, and a place found is a place that they are paged about.
 */
export function placeIn(text: string): string | null {
  const spans = runsOf(wordsOf(text)).filter(namesPlace);
  const names = spans.map(({ words }) => text.slice(words[0]?.start, words.at(-1)?.end));
  const places = [...names, ...(COORDINATES.exec(text) ?? [])];
  return places.length > 0 ? places.join(', ') : null;
}

interface Run {
  /** The preposition before it, if any. */
  after: string;
  words: Word[];
}

/** Stretches of words that could be a name, between the words that could not. */
function runsOf(words: Word[]): Run[] {
  const runs: Run[] = [{ after: '', words: [] }];
  for (const [index, word] of words.entries()) {
    const plain = word.plain === '@' ? 'at' : word.plain;
    const next = words[index + 1]?.plain ?? '';
    // "Water St" and "I-90" are names, though "water" and "I" are not.
    const isName =
      STREET_KINDS.has(next) || LANDMARKS.has(next) || (plain === 'i' && /^\d/.test(next));
    const before = words[index - 1]?.plain ?? '';
    // "In front of", "across from" and "at the corner of" lead to a name as "at" does.
    const leadsToName = /^(front|back|corner|across|next|intersection)$/.test(before);
    if (PREPOSITIONS.has(plain) && leadsToName && plain !== 'at') {
      runs.at(-1)?.words.pop();
      runs.push({ after: 'at', words: [] });
    } else if (PREPOSITIONS.has(plain)) runs.push({ after: plain, words: [] });
    else if (/^[,;.!?\n]$/.test(plain) || (NOT_NAMES.has(plain) && !(isName && isNoun(plain)))) {
      runs.push({ after: '', words: [] });
    } else runs.at(-1)?.words.push(word);
  }
  return runs.map(({ after, words }) => ({ after, words: trimmed(words) }));
}

const isNoun = (plain: string) => ['i', 'water', 'gas', 'oil', 'first'].includes(plain);

/** Without leading fillers, and ending with the last word that marks a place, if there is one. */
function trimmed(words: Word[]): Word[] {
  const last = words.findLastIndex(({ plain }) => STREET_KINDS.has(plain) || LANDMARKS.has(plain));
  const tail = words[last + 1]?.plain ?? '';
  const runsOn = last < 0 || ['and', '&', 'y'].includes(tail) || !FILLERS.has(tail);
  const kept = (runsOn ? words : words.slice(0, last + 1)).slice(0, LONGEST_NAME);
  const first = kept.findIndex(({ plain }) => !FILLERS.has(plain));
  return first < 0 ? [] : kept.slice(first);
}

function namesPlace({ after, words }: Run): boolean {
  const plain = words.map((word) => word.plain);
  const isMarked = plain.some((word, index) => {
    const [before = '', next = ''] = [plain[index - 1], plain[index + 1]];
    const hasName = before !== '' && !FILLERS.has(before);
    if (STREET_KINDS.has(word)) return hasName && (word !== 'way' || after !== '' || index > 1);
    if (vocabulary.WATERS.has(word)) return hasName || (next !== '' && !FILLERS.has(next));
    if (vocabulary.SPANISH_STREET_WORDS.has(word)) return next !== '';
    if (vocabulary.NUMBERED_WORDS.has(word) && /^\d/.test(next)) return true;
    return /^(i|rte?)\d+$/.test(word) || (LANDMARKS.has(word) && (after !== '' || hasName));
  });
  const isGeneric = (word: string) =>
    STREET_KINDS.has(word) || vocabulary.WATERS.has(word) || FILLERS.has(word) || /^\d/.test(word);
  const hasName = plain.some((word) => !isGeneric(word));
  return isMarked || (hasName && (vocabulary.STRONG_PREPOSITIONS.has(after) || after === 'on'));
}
