import { placeKey } from './same-place.js';
import { STREET_KINDS } from './vocabulary.js';

function namesIn(place: string | null): string[] {
  const words = placeKey(place?.slice(0, 1000) ?? '').split(' ');
  return words.filter((word) => /\p{L}{3}/u.test(word) && !STREET_KINDS.has(word));
}

/** Whether two places name the same street or landmark. Good for a suggestion, and no more. */
export function sharesName(a: string | null, b: string | null): boolean {
  const names = new Set(namesIn(a));
  return namesIn(b).some((name) => names.has(name));
}
