import { houseNumberIn, isLikely, isMarked, type Run } from './place-patterns.js';
import { FILLERS, LANDMARKS, NOT_NAMES, PREPOSITIONS, STREET_KINDS } from './vocabulary.js';
import { splitWords, type Word } from './words.js';

const COORDINATES = /-?\d{1,2}\.\d{3,}\s*,\s*-?\d{1,3}\.\d{3,}/;
const LINK = /\b(?:https?:\/\/|(?:www|maps)\.|goo\.gl\/|w3w\.co\/)\S+/gi;
const MAP = /maps?\b|waze|w3w|what3words|osm\.org/i;
const LONGEST_NAME = 8;
const LONGEST_GUESS = 5;

/**
 * The words of a message that name a place, or null. It leans towards finding one: the departments
 * get the whole message either way.
 */
export function placeIn(text: string): string | null {
  return find(text, (run) => isMarked(run) || isLikely(run));
}

/** Only what has the form of a place: an address, a corner, a road, a named landmark or a map. */
export function markedPlaceIn(text: string): string | null {
  return find(text, isMarked);
}

/** Whether a whole answer to "Where is it?" could be a name that we do not know. */
export function mayBePlace(text: string): boolean {
  const words = splitWords(text).map(({ plain }) => plain);
  const name = /^(it'?s|esta|es)$/.test(words[0] ?? '') ? words.slice(1) : words;
  const says = (word: string) => /^\p{L}{3}/u.test(word) && !FILLERS.has(word);
  return name.length <= LONGEST_GUESS && name.some(says) && !name.some((it) => NOT_NAMES.has(it));
}

function find(message: string, namesPlace: (run: Run) => boolean): string | null {
  const text = message.replace(LINK, '\n');
  const names = findRuns(splitWords(text))
    .filter(namesPlace)
    .map((run) => {
      const words = run.words.slice(Math.max(0, houseNumberIn(run)));
      return text.slice(words[0]?.start, words.at(-1)?.end);
    });
  const point = COORDINATES.exec(message.replace(/%2C/gi, ','));
  const maps = message.match(LINK)?.filter((link) => MAP.test(link));
  const places = [...names, ...(point ?? maps ?? [])];
  return places.length > 0 ? places.join(', ') : null;
}

/** Stretches of words that could be a name, between the words that could not. */
function findRuns(words: Word[]): Run[] {
  const runs: Run[] = [{ after: '', words: [] }];
  for (const [index, word] of words.entries()) {
    const plain = word.plain === '@' ? 'at' : word.plain;
    const next = words[index + 1]?.plain ?? '';
    // "Water St" and "I-90" are names, though "water" and "I" are not.
    const isName =
      plain === 'i'
        ? /^\d/.test(next)
        : isNoun(plain) && (STREET_KINDS.has(next) || LANDMARKS.has(next));
    const isStreet =
      word.capitalized &&
      STREET_KINDS.has(next) &&
      !/^(my|our|your|his|her|their|this|that|same|other|wrong|what|which)$/.test(plain);
    const before = words[index - 1]?.plain ?? '';
    // "In front of", "across from" and "at the corner of" lead to a name as "at" does.
    const leadsToName = /^(front|back|corner|across|next|intersection|cerca|frente|detras)$/.test(
      before,
    );
    if (PREPOSITIONS.has(plain) && leadsToName && plain !== 'at') {
      runs.at(-1)?.words.pop();
      runs.push({ after: 'at', words: [] });
    } else if (PREPOSITIONS.has(plain)) runs.push({ after: plain, words: [] });
    else if (/^[,;.!?\n]$/.test(plain) || (NOT_NAMES.has(plain) && !isName && !isStreet)) {
      runs.push({ after: '', words: [] });
    } else runs.at(-1)?.words.push(word);
  }
  return runs.map(({ after, words }) => ({ after, words: trimmed(words) }));
}

const isNoun = (plain: string) =>
  ['water', 'gas', 'oil', 'first', 'second', 'home', 'fire'].includes(plain);

/** Without leading fillers, and ending with the last word that marks a place, if there is one. */
function trimmed(words: Word[]): Word[] {
  const last = words.findLastIndex(({ plain }) => STREET_KINDS.has(plain) || LANDMARKS.has(plain));
  const tail = words[last + 1]?.plain ?? '';
  const runsOn = last < 0 || ['and', '&', 'y', 'de', 'del'].includes(tail) || !FILLERS.has(tail);
  const kept = (runsOn ? words : words.slice(0, last + 1)).slice(0, LONGEST_NAME);
  const first = kept.findIndex(({ plain }) => !FILLERS.has(plain));
  return first < 0 ? [] : kept.slice(first);
}
