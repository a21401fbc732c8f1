import { folded } from '../../../platform/text/language.js';
import { markedPlaceIn, mayBePlace, placeIn } from '../../../town/places/place-in.js';
import { hasName, isAlreadyNamed } from '../../../town/places/same-place.js';

interface ThreadPlace {
  location: string | null;
  /** A guess stands only until a text names a place. */
  placeIsGuess: boolean;
}

const EARLIER = '; earlier: ';
const MOST_GUESSES = 2;

/** With one of these, "by walmart" is another place and not more about the first. */
const ANOTHER =
  /\b(another|second|also|more|too|wrong|actually|meant|correction|instead|otr[oa]|tambien|perdon)\b/;

/** A place in words that follow others about a spill whose place is known. */
export function furtherPlaceIn(body: string): string | null {
  return ANOTHER.test(folded(body)) ? placeIn(body) : markedPlaceIn(body);
}

export function firstPlace(body: string): ThreadPlace {
  const location = placeIn(body);
  return { location, placeIsGuess: location !== null && !hasName(location) };
}

/** The report's place after one more text. `mayGuess` is false for a text about something else. */
export function nextPlace(known: ThreadPlace, body: string, town: string, mayGuess: boolean) {
  const { location, placeIsGuess } = known;
  if (!location || placeIsGuess) {
    const named = firstPlace(body);
    if (named.location && !named.placeIsGuess) return { ...named, elsewhere: false };
    const guess = named.location ?? (mayGuess && mayBePlace(body) ? body : null);
    const guesses = new Set([...(location?.split('; ') ?? []), ...(guess ? [guess] : [])]);
    const joined = [...guesses].slice(0, MOST_GUESSES).join('; ');
    return { location: joined || null, placeIsGuess: true, elsewhere: false };
  }

  const place = furtherPlaceIn(body);
  const earlier = location.replace(EARLIER, '; ');
  const isKnown = (part: string) =>
    earlier.split('; ').some((it) => isAlreadyNamed(part, it, town));
  const fresh = place?.split(', ').some((part) => !isKnown(part));
  if (!place || !fresh) return { ...known, elsewhere: false };
  return { location: place + EARLIER + earlier, placeIsGuess: false, elsewhere: true };
}
