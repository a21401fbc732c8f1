import { isFormula } from './formulas.js';
import type { Kind, Lexicon, Meaning } from './lexicon.js';
import { splitWords, type Word } from './words.js';

/** A word or phrase of a report, with what the lexicon makes of it. */
export interface Term extends Word, Meaning {
  unNumber?: string;
}

const NUMBER = /^\d+(?:st|nd|rd|th|[ap]m?|ish|ft|in|yds?|k|x|s|gal\w*|lbs?|oz|m?l|kg|hrs?|mins?)?$/;
const UN_NUMBER = /^(?:un|na|id|onu|placard(?:ed|s)?) ?(?:no |number |numero )?(?:\. )?(\d{4})\b/;
const UN_BEGINNING = /^(?:un|na|id|onu|placard)/;
const LONGEST_UN_NUMBER = 4; // "UN No. 1203"

function unNumberAt(lexicon: Lexicon, words: Word[], start: number) {
  const first = words[start]?.key ?? '';
  if (words.length === 1 && /^\d{4}$/.test(first) && lexicon.unNumbers[first]) {
    return { unNumber: first, length: 1 };
  }
  if (!UN_BEGINNING.test(first)) return undefined;
  const keys = words.slice(start, start + LONGEST_UN_NUMBER).map(({ key }) => key);
  const [written, unNumber] = UN_NUMBER.exec(keys.join(' ')) ?? [];
  return written && unNumber ? { unNumber, length: written.split(' ').length } : undefined;
}

function kindOfUnlisted(lexicon: Lexicon, { text, key }: Word): Kind {
  if (/^[,.?]$/.test(key)) return 'pause';
  if (NUMBER.test(key)) return 'number';
  const kind = lexicon.guess(key);
  return kind === 'strange' && isFormula(text) ? 'hazardous' : kind;
}

/** "Brake uh fluid" is brake fluid, and "there's like mud" compares nothing with mud. */
function withoutFillers(lexicon: Lexicon, words: Word[]): Word[] {
  const spoken = words.filter((word) => !lexicon.plays('fillers', word));
  return spoken.filter(
    ({ key }, at) => key !== 'like' || !lexicon.plays('beforeIdleLike', spoken[at - 1]),
  );
}

/** Reads a text from left to right, taking the longest phrase each time: "fire hydrant" is no fire. */
export function readTerms(lexicon: Lexicon, text: string): Term[] {
  const words = withoutFillers(lexicon, splitWords(text));
  for (const word of words) word.key = lexicon.respell(word.key);
  const terms: Term[] = [];
  let next = 0;
  for (const [at, word] of words.entries()) {
    if (at < next) continue;
    const numbered = unNumberAt(lexicon, words, at);
    const listed = lexicon.phrases.longestAt(words, at);
    next = at + (numbered?.length ?? listed?.length ?? 1);
    const text = words
      .slice(at, next)
      .map((part) => part.text)
      .join(' ');
    if (numbered) {
      const { unNumber } = numbered;
      const kind = lexicon.unNumbers[unNumber]?.is ?? 'danger';
      terms.push({ text, key: unNumber, kind, unNumber });
    } else if (listed) {
      const { kind, harmless } = listed.meaning;
      terms.push({ text, key: listed.phrase, kind, harmless });
    } else {
      terms.push({ text, key: word.key, kind: kindOfUnlisted(lexicon, word) });
    }
  }
  return terms;
}

/** The same terms, with those at the given places no longer counting for anything. */
export function setAside(terms: Term[], places: Set<number>): Term[] {
  return terms.map((term, at) =>
    places.has(at) ? { text: term.text, key: term.key, kind: 'plain' } : term,
  );
}
