import { isFormula } from './formulas.js';
import type { Lexicon, Meaning } from '../lexicon/lexicon.js';
import { findPlacards } from './placards.js';
import { fold, splitWords, type Word } from './words.js';

/** A word or phrase of a report, with what the lexicon makes of it. */
export interface Term extends Word, Meaning {
  unNumber?: string;
  /** That number may be a truck's or a tank's own. */
  mayBeOtherNumber?: boolean;
  /** It alarms only by its likeness to another word, as "Aragon" is like argon. */
  guessed?: boolean;
  /** It is in no dictionary, but is one slip away from a common word. */
  isSlip?: boolean;
}

const NUMBER = /^\d+(?:st|nd|rd|th|[ap]m?|ish|ft|in|yds?|k|x|s|gal\w*|lbs?|oz|m?l|kg|hrs?|mins?)?$/;

function readUnlisted(lexicon: Lexicon, { text, key }: Word): Term {
  if (/^[,.?]$/.test(key)) return { text, key, kind: 'pause' };
  if (NUMBER.test(key)) return { text, key, kind: 'number' };
  const guess = lexicon.guess(key);
  const kind = guess.kind === 'strange' && isFormula(text) ? 'hazardous' : guess.kind;
  const isSlip = kind === 'strange' && lexicon.isSlip(key);
  return { text, key: guess.key, kind, guessed: kind === 'hazardous', isSlip };
}

/** "Brake uh fluid" is brake fluid, and "there's like mud" compares nothing with mud. */
function withoutFillers(lexicon: Lexicon, words: Word[]): Word[] {
  const spoken = words.filter((word) => !lexicon.plays('fillers', word));
  return spoken.filter(
    ({ key }, at) => key !== 'like' || !lexicon.plays('beforeIdleLike', spoken[at - 1]),
  );
}

/** Reads a text from left to right, taking the longest phrase each time: "fire hydrant" is no fire. */
export function readTerms(lexicon: Lexicon, text: string, isAmount = false): Term[] {
  const words = withoutFillers(lexicon, splitWords(text));
  for (const word of words) word.key = lexicon.respell(word.key);
  const placards = findPlacards(lexicon, words, !isAmount);
  const terms: Term[] = [];
  let next = 0;
  for (const [at, word] of words.entries()) {
    if (at < next) continue;
    const numbered = placards.get(at);
    const phrase = lexicon.phrases.longestAt(words, at);
    const hidesPlacard = words
      .slice(at, at + (phrase?.length ?? 0))
      .some((_, step) => placards.has(at + step));
    const listed = hidesPlacard ? undefined : phrase;
    next = at + (numbered?.length ?? listed?.length ?? 1);
    const text = words
      .slice(at, next)
      .map((part) => part.text)
      .join(' ');
    if (numbered) {
      const { unNumber, isGuess } = numbered;
      const kind = lexicon.unNumbers[unNumber]?.is ?? 'danger';
      terms.push({ text, key: unNumber, kind, unNumber, mayBeOtherNumber: isGuess });
    } else if (listed) {
      const { kind, harmless } = listed.meaning;
      const guessed = listed.length === 1 && fold(text) !== word.key && !'&+'.includes(text);
      terms.push({ text, key: listed.phrase, kind, harmless, guessed });
    } else {
      terms.push(readUnlisted(lexicon, word));
    }
  }
  return terms;
}

export const isCapitalized = (term: Term | undefined) => /^\p{Lu}\p{Ll}/u.test(term?.text ?? '');

/** The same terms, with those at the given places no longer counting for anything. */
export function setAside(terms: Term[], places: Set<number>): Term[] {
  return terms.map((term, at) =>
    places.has(at) ? { text: term.text, key: term.key, kind: 'plain' } : term,
  );
}

/** The places on one side of a term, nearest first, as far as its sentence and `reach` allow. */
export function placesFrom(terms: Term[], from: number, step: 1 | -1, reach: number): number[] {
  const places: number[] = [];
  for (let at = from + step; places.length < reach; at += step) {
    if ((terms[at]?.key ?? '.') === '.') break;
    places.push(at);
  }
  return places;
}
