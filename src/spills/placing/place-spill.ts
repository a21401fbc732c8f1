// Where a spill is, from the reporter's words, their own coordinates and what staff have set.
import { spellCoordinates } from '../../alerts/content/alert-content.js';
import { folded } from '../../platform/text/language.js';
import { isAlreadyNamed, presentPlace } from '../../town/places/descriptions/same-place.js';
import { type Point, spotOf } from '../../town/places/distance.js';
import type { Located, Match, Precision } from '../../town/places/gazetteer/match.js';
import { feetBetween, type Spot } from '../../town/places/geometry.js';
import type { Placement } from '../../town/places/placement.js';
import type { Spill } from '../spill.entity.js';

export type SpillPosition = Pick<Spill, 'latitude' | 'longitude' | 'placement'>;
export type PlaceWords = Pick<Spill, 'location' | 'description'>;
/** Null where the town's map names no places, or is not ready. */
export type Locate = ((text: string) => Located) | null;

/** How far a phone's position can be from such a match, and still be at the same scene. */
const FAR_FEET: Record<Precision, number> = {
  address: 500,
  corner: 500,
  interpolated: 600,
  block: 1000,
  site: 1000,
  street: 1000,
};
/** Corrected words that point this close to a pin have not moved the spill. */
const SAME_SPOT_FEET = 300;
const LONGEST_COMPARED = 1000;
const COORDINATES = /-?\d+\.\d{3,}\s*,\s*-?\d+\.\d{3,}/;
const UNPLACED: Placement = {
  source: null,
  label: null,
  precision: null,
  candidates: [],
  conflict: null,
};

/** The description counts only where the place was picked out of it, as a text's is, or is missing. */
function findWords(locate: NonNullable<Locate>, { location, description }: PlaceWords): Located {
  const place = presentPlace(location);
  const found = locate(place);
  if (!description || place !== (location ?? '')) return found;
  const whole = folded(description.slice(0, LONGEST_COMPARED));
  if (!place.split(/[,;] /).every((part) => whole.includes(folded(part)))) return found;
  if (found.match) return found;
  const described = locate(description);
  return described.match || found.candidates.length === 0 ? described : found;
}

/** Coordinates that a person gave stand. Without them, the words place it or nothing does. */
export function placeSpill(locate: Locate, spill: PlaceWords & SpillPosition): SpillPosition {
  const { latitude, longitude, placement } = spill;
  if (placement?.source === 'staff') return { latitude, longitude, placement };
  const found = locate && findWords(locate, spill);
  const given = placement?.source === 'words' ? null : spotOf(spill);
  if (given) {
    const conflict = found?.match ? findConflict(found.match, given) : null;
    return { ...given, placement: { ...UNPLACED, source: 'reporter', conflict } };
  }
  if (!found?.match) {
    const unsure = found && { ...UNPLACED, candidates: found.candidates };
    return { latitude: null, longitude: null, placement: unsure };
  }
  const { label, precision, ...spot } = found.match;
  return { ...spot, placement: { ...UNPLACED, source: 'words', label, precision } };
}

function findConflict(match: Match, given: Spot): Placement['conflict'] {
  const feet = feetBetween(match, given);
  return feet > FAR_FEET[match.precision] ? { ...match, feet: Number(feet.toPrecision(2)) } : null;
}

/** After the words have changed. A position that was given for another place does not stay. */
export function followWords(
  locate: Locate,
  before: PlaceWords & SpillPosition,
  words: PlaceWords,
): SpillPosition {
  const spill = { ...before, ...words };
  const [was, now] = [presentPlace(before.location), presentPlace(words.location)];
  const afresh = () =>
    placeSpill(locate, { ...words, latitude: null, longitude: null, placement: null });
  const pin = spotOf(before);
  if (was === now || before.placement?.source === 'words') return placeSpill(locate, spill);
  if (!pin) return afresh();

  // Words that are added to a bare pin, or taken from it, do not contradict it.
  const isBare = (place: string) => !place || COORDINATES.test(place);
  if (isBare(was) || isBare(now)) return placeSpill(locate, spill);
  const match = locate?.(now).match;
  const [short, shortBefore] = [now.slice(0, LONGEST_COMPARED), was.slice(0, LONGEST_COMPARED)];
  const isSame = match
    ? feetBetween(match, pin) <= SAME_SPOT_FEET || locate(was).match?.label === match.label
    : isAlreadyNamed(short, shortBefore) || isAlreadyNamed(shortBefore, short);
  return isSame ? placeSpill(locate, spill) : afresh();
}

/** Staff's own pin, or none. One that is on a place that the words gave keeps that place's name. */
export function pinByStaff(before: SpillPosition, pin: Point): SpillPosition {
  const { candidates = [], conflict, label = null, precision = null } = before.placement ?? {};
  const known = [...candidates, ...(conflict ? [conflict] : []), { ...before, label, precision }];
  const spelled = (point: typeof pin) => spellCoordinates(point);
  const chosen = spotOf(pin) && known.find((it) => spelled(it) === spelled(pin));
  const name = { label: chosen?.label ?? null, precision: chosen?.precision ?? null };
  return {
    latitude: pin.latitude,
    longitude: pin.longitude,
    placement: { ...UNPLACED, source: 'staff', ...name },
  };
}
