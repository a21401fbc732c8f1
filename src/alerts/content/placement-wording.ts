import { spellNumber } from '../../platform/text/plain-text.js';
import type { Match, Precision } from '../../town/places/gazetteer/match.js';
import type { Placement } from '../../town/places/placement.js';
import { isAlreadyNamed } from '../../town/places/descriptions/same-place.js';

const HOW_EXACT: Record<Precision, string> = {
  address: "the town's point for that address",
  interpolated: "estimated from the block's house numbers",
  corner: 'the corner',
  block: 'only to about a block',
  site: "the town's point for that site",
  street: 'the street, with no spot on it',
};

const IN_BRIEF: Record<Precision, string> = {
  address: 'to that address',
  interpolated: 'by house number',
  corner: 'to that corner',
  block: 'only to the block',
  site: 'to that site',
  street: 'only to the street',
};

const isRough = (precision: Precision | null) => precision === 'block' || precision === 'street';

const either = (candidates: Match[]) =>
  new Intl.ListFormat('en', { type: 'disjunction' }).format(
    [...new Set(candidates.map(({ label }) => label))].map((label) => {
      const alike = candidates.filter((it) => it.label === label);
      if (alike.length > 1) return `${label} (${alike.length} places)`;
      return alike[0]?.precision === 'street' ? `somewhere on ${label}` : label;
    }),
  );

/** Where a position came from and how exact it is, or why there is none. */
export function describePlacement(placement: Placement, hasPosition: boolean): string {
  const { source, label, precision, candidates, conflict } = placement;
  const found = label && precision && `${label} (${HOW_EXACT[precision]})`;
  if (source === 'words') return `Worked out from the words: ${found ?? 'a place in town'}`;
  if (source === 'staff' && !hasPosition) return 'None. Staff cleared it, so go by the words';
  if (source === 'staff') return found ? `Chosen by staff: ${found}` : 'Set by staff';
  if (conflict) {
    const gap = `${spellNumber(conflict.feet)} ft`;
    return `CHECK THE PLACE. The coordinates are ${gap} from ${conflict.label}, which the words name. The map and drains go by the coordinates`;
  }
  if (source === 'reporter') return 'Given with the report, by a device or a pin';
  if (candidates.length > 0) return `Not found for certain. It may be ${either(candidates)}`;
  return "Not found on the town's map";
}

interface Placed {
  location?: string | null;
  latitude: number | null;
  placement?: Placement | null;
}

export function placementRow({ placement, latitude }: Placed): [string, string | null] {
  return ['Position', placement ? describePlacement(placement, latitude !== null) : null];
}

/** For the top of a page: what a crew must know before it trusts the map, or why there is none. */
export function placementInDoubt({ placement, latitude }: Placed): string | null {
  if (!placement) return null;
  const words = describePlacement(placement, latitude !== null);
  if (placement.conflict) return words;
  return latitude === null || isRough(placement.precision) ? `Position: ${words}` : null;
}

/** For a text or a call. It comes before any drain, which is only as right as the position. */
export function placementInBrief({ placement, location }: Placed): string[] {
  if (!placement) return [];
  const { source, label, precision, candidates, conflict } = placement;
  if (conflict) return [`CHECK: pin is ${spellNumber(conflict.feet)} ft from there`];
  if (source === 'words' && label && precision) {
    // A text has no room to say the place twice.
    if (location && isAlreadyNamed(label, location.slice(0, 300)))
      return [`Mapped ${IN_BRIEF[precision]}`];
    return [`Mapped ${isRough(precision) ? 'roughly ' : ''}as ${label}`];
  }
  // A long street by itself says no more than the words did.
  const [only, another] = candidates;
  if (!only || (!another && only.precision === 'street')) return [];
  return [`Place unsure: may be ${either(candidates.slice(0, 3))}`];
}
