import type { AlertContent } from '../../alerts/content/alert-content.js';
import { placementInBrief } from '../../alerts/content/placement-wording.js';
import { spellList, withFullStop } from '../../platform/text/plain-text.js';
import { outletInBrief, SITE_NAMES, type Surroundings } from '../../town/drains/wording.js';
import { type Point, spotOf } from '../../town/places/distance.js';
import { feetBetween } from '../../town/places/geometry.js';
import { boundaryFlag } from '../../town/places/nearby.js';
import type { SpillPosition } from './place-spill.js';

/** A better map shifts most points a little, and nobody needs to be told. */
const WORTH_TELLING_FEET = 200;

type Position = Point & Partial<SpillPosition> & Surroundings;

/** What a responder would care to know of a changed position. A text keeps only the start of it. */
export function describeMove(before: Position, after: Position): string | null {
  if (!spotOf(after)) return spotOf(before) && 'Earlier drains no longer apply.';
  return (
    [describeLostOutlets(before, after), describeNewPoint(before, after)]
      .filter(Boolean)
      .join(' ') || null
  );
}

const outletsOf = ({ drainsTo }: Position) =>
  (drainsTo?.outfalls ?? []).flatMap(({ id, waterBody }) =>
    id ? `outfall ${id}` : (waterBody ?? []),
  );

/** A crew may be on its way there with a boom. */
function describeLostOutlets(before: Position, after: Position): string | null {
  const lost = outletsOf(before).filter((it) => !outletsOf(after).includes(it));
  return lost.length > 0 ? `No longer ${spellList(lost)}.` : null;
}

function describeNewPoint(before: Position, after: Position): string | null {
  const [from, to] = [spotOf(before), spotOf(after)];
  if (!to) return null;
  const hasMoved = !from || feetBetween(from, to) > WORTH_TELLING_FEET;
  const { source, conflict } = after.placement ?? {};
  const isNews = conflict ? !before.placement?.conflict : hasMoved && source === 'words';
  return isNews
    ? placementInBrief({ latitude: to.latitude, placement: after.placement })
        .map(withFullStop)
        .join(' ')
    : null;
}

const basinOf = ({ nearby }: AlertContent) => {
  const [basin] = nearby?.catchBasins ?? [];
  return basin && (basin.name ?? `the one to the ${basin.direction}`);
};

const sitesOf = ({ nearby }: AlertContent) =>
  (nearby?.outletSites ?? []).map(({ name, use = 'other' }) => name ?? `a ${SITE_NAMES[use]}`);

/** What a newer map says that the departments were not told, as news. */
export function describeNewMap(before: AlertContent, after: AlertContent): string | null {
  const move = describeMove(before, after);
  if (!spotOf(after)) return move;
  const changed = (read: (content: AlertContent) => string | null | undefined) =>
    (read(before) ?? null) !== (read(after) ?? null);
  const basin = basinOf(after);
  const sites = sitesOf(after).filter((site) => !sitesOf(before).includes(site));
  const sentences = [
    move,
    changed(outletInBrief) && (outletInBrief(after) ?? 'Outlet not known'),
    changed(basinOf) && (basin ? `The nearest drain is ${basin}` : 'No drain is now mapped nearby'),
    sites.length > 0 && `Near where it comes out: ${spellList(sites)}`,
    changed(({ nearby }) => boundaryFlag(nearby)) &&
      (boundaryFlag(after.nearby) ?? 'It is inside the town boundary'),
  ];
  return sentences.flatMap((it) => (it ? withFullStop(it) : [])).join(' ') || null;
}
