import { wordsOf } from './place-in.js';
import { FILLERS, PREPOSITIONS, STREET_KINDS } from './vocabulary.js';

/**
 * What tells one place from another: not the order, the case, or "Ave" for "Avenue". "Street" is
 * left out altogether, because people leave it out.
 */
function marksOf(place: string): string[] {
  const isMark = (word: string) =>
    /[\p{L}\p{N}]/u.test(word) &&
    word !== 'street' &&
    !PREPOSITIONS.has(word) &&
    !FILLERS.has(word);
  const words = wordsOf(place).map(({ plain }) => STREET_KINDS.get(plain) ?? plain);
  return [...new Set(words)].filter(isMark).sort();
}

/** Equal for two spellings of one place. Empty where the words name nothing. */
export function placeKey(place: string): string {
  return marksOf(place).join(' ');
}

/** Whether a place adds nothing to what was said before. */
export function isAlreadyNamed(place: string, before: string): boolean {
  const known = new Set(marksOf(before));
  return marksOf(place).every((mark) => known.has(mark));
}
