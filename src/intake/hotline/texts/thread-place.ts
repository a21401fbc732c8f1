import { folded } from '../../../platform/text/language.js';
import { metersBetween } from '../../../town/places/distance.js';
import { spellSpot, type Spot } from '../../../town/places/geometry.js';
import { markedPlaceIn, mayBePlace, placeIn } from '../../../town/places/descriptions/place-in.js';
import { EARLIER, hasName, isAlreadyNamed } from '../../../town/places/descriptions/same-place.js';
import { positionIn, withoutLinksOrCoordinates } from './position.js';

interface ThreadPlace {
  location: string | null;
  /** A guess, or bare coordinates, stands only until a text names a place. */
  placeIsGuess: boolean;
  position?: Spot | null;
}

type NextPlace = ThreadPlace & { elsewhere: boolean };

const MOST_GUESSES = 2;
/** Two fixes from one phone at one scene can be this many meters apart. */
const SAME_SCENE = 150;

/** With one of these, "by walmart" is another place and not more about the first. */
const ANOTHER =
  /\b(another|second|also|more|too|wrong|actually|meant|correction|instead|otr[oa]|tambien|perdon)\b/;

/** A place in words that follow others about a spill whose place is known. */
export function furtherPlaceIn(body: string): string | null {
  return ANOTHER.test(folded(body)) ? placeIn(body) : markedPlaceIn(body);
}

/** A link with no coordinates in it is no place, since nobody can hear or page it. */
export function firstPlace(body: string): ThreadPlace {
  const named = nameIn(withoutLinksOrCoordinates(body));
  const position = positionIn(body);
  return position ? pinned(named, position) : named;
}

/** The report's place after one more text. `mayGuess` is false for a text about something else. */
export function nextPlace(
  known: ThreadPlace,
  body: string,
  town: string,
  mayGuess: boolean,
  position = positionIn(body),
): NextPlace {
  const words = withoutLinksOrCoordinates(body);
  const before = known.position ?? null;
  const saysAnother = ANOTHER.test(folded(words));
  const hasMoved = before
    ? position !== null && (metersBetween(before, position) ?? 0) > SAME_SCENE
    : position !== null && saysAnother && !known.placeIsGuess && known.location !== null;
  const leavesPin = before && known.placeIsGuess && saysAnother && !position && isNamed(words);
  if (hasMoved || leavesPin) {
    const place = isNamed(words) ? placeIn(words) : position && spellSpot(position);
    return movedTo(place ?? words, known, position);
  }

  const next = nextName(known, words, town, mayGuess && !position && !before);
  // A pin is not kept for a place that it was never said to mark.
  if (next.elsewhere && !position) return { ...next, position };
  const pin = position ?? before;
  return { ...(pin ? pinned(next, pin, before) : next), elsewhere: next.elsewhere };
}

const isNamed = (words: string) => hasName(placeIn(words) ?? '');

function nameIn(words: string): ThreadPlace {
  const location = placeIn(words);
  return { location, placeIsGuess: location !== null && !hasName(location) };
}

/** A page by text or voice gives only the location, so a vague one has the coordinates added. */
function pinned(named: ThreadPlace, position: Spot, before?: Spot | null): ThreadPlace {
  if (named.location && !named.placeIsGuess) return { ...named, position };
  const old = before && spellSpot(before);
  const guesses = named.location?.split('; ').filter((it) => it !== old) ?? [];
  const location = [spellSpot(position), ...guesses].join('; ');
  return { location, placeIsGuess: true, position };
}

function movedTo(place: string, known: ThreadPlace, position: Spot | null): NextPlace {
  const earlier = (known.location ?? '').replace(EARLIER, '; ');
  return { location: place + EARLIER + earlier, placeIsGuess: false, position, elsewhere: true };
}

function nextName(known: ThreadPlace, words: string, town: string, mayGuess: boolean): NextPlace {
  const { location, placeIsGuess } = known;
  if (!location || placeIsGuess) {
    const named = nameIn(words);
    if (named.location && !named.placeIsGuess) return { ...named, elsewhere: false };
    const guess = named.location ?? (mayGuess && mayBePlace(words) ? words : null);
    const guesses = new Set([...(location?.split('; ') ?? []), ...(guess ? [guess] : [])]);
    const joined = [...guesses].slice(0, MOST_GUESSES).join('; ');
    return { location: joined || null, placeIsGuess: true, elsewhere: false };
  }

  const place = furtherPlaceIn(words);
  const earlier = location.replace(EARLIER, '; ').split('; ');
  const isKnown = (part: string) => earlier.some((it) => isAlreadyNamed(part, it, town));
  const fresh = place?.split(', ').some((part) => !isKnown(part));
  return place && fresh ? movedTo(place, known, null) : { ...known, elsewhere: false };
}
