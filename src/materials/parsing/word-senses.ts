import { listStems } from '../lexicon/dictionary.js';
import type { Lexicon, Sense } from '../lexicon/lexicon.js';
import { placesFrom, setAside, type Term } from './terms.js';

const FEAR_REACH = 8;

function isCued(terms: Term[], at: number, { cues, within }: Sense): boolean {
  return [...placesFrom(terms, at, -1, within), ...placesFrom(terms, at, 1, within)]
    .map((place) => terms[place]?.key ?? '')
    .flatMap((key) => (key.includes(' ') ? [key, ...key.split(' ')] : key))
    .some((word) => cues.has(word) || listStems(word).some((stem) => cues.has(stem)));
}

/** A cue for the alarming sense always wins. */
function isInnocent(terms: Term[], at: number, senses: Sense[]): boolean {
  const cued = senses.filter((sense) => isCued(terms, at, sense));
  if (senses.length === 0 || cued.some(({ innocent }) => !innocent)) return false;
  return cued.length > 0 || senses.every(({ innocent }) => !innocent);
}

/** Cracked asphalt is a road and a clogged sewer is a storm drain, unless a cue says otherwise. */
export function withoutInnocentSenses(lexicon: Lexicon, terms: Term[]): Term[] {
  const innocent = terms.flatMap(({ key }, at) =>
    isInnocent(terms, at, lexicon.sensesOf(key)) ? at : [],
  );
  return setAside(terms, new Set(innocent));
}

/** "Someone may be hurt" and "could not stop the fire" tell of what has happened. */
function isFear(lexicon: Lexicon, terms: Term[], at: number): boolean {
  const isPresent = /^(?:be|have|not)$/.test(terms[at + 1]?.key ?? '');
  const isModal = /^(?:could|may|might|can)$/.test(terms[at]?.key ?? '');
  return lexicon.plays('fears', terms[at]) && !(isModal && isPresent);
}

/** In "before someone gets hurt", nobody is. Only an accident can be feared, never a material. */
export function withoutFears(lexicon: Lexicon, terms: Term[]): Term[] {
  const feared = terms.flatMap((term, at) => {
    if (!lexicon.plays('accidents', term)) return [];
    const before = placesFrom(terms, at, -1, FEAR_REACH);
    const fear = before.findIndex((place) => isFear(lexicon, terms, place));
    const turns = before
      .slice(0, fear)
      .some((place) => /^(?:,|but|now)$/.test(terms[place]?.key ?? ''));
    return fear >= 0 && !turns ? at : [];
  });
  return setAside(terms, new Set(feared));
}
