import { groupBy } from '../../platform/collections/group-by.js';
import type { FeatureIndex, TownLayers } from '../places/feature-index.js';
import {
  closestOn,
  feetBetween,
  pointAlong,
  sliceLine,
  type Spot,
  toPosition,
} from '../places/geometry.js';
import { forEachPaced } from '../places/pace.js';
import { findOutletBeside, type Outlet } from './outlets.js';
import { headOf, Links, newReach, type Reach, tailOf, TOUCHING_FEET } from './reach.js';

/** A line that was not snapped falls this short. Pipes farther apart may well be separate. */
const GAP_FEET = 15;
/** Enough to cover whatever feeds a loose end from within that gap. */
const MOST_FEEDERS = 50;

/** Where a loose end meets a reach. */
interface Tap {
  node: number;
  spot: Spot;
  reach: Reach;
  feetAlong: number;
}

/**
 * Carries on each pipe that stops: into the side of a main, out at an outfall or the water beside
 * it, or across a small gap. It adds to `outlets`, and returns the reaches, cut where they are met.
 */
export async function joinLooseEnds(
  index: FeatureIndex<Reach>,
  outlets: Map<number, Outlet>,
  layers: TownLayers,
): Promise<Reach[]> {
  const links = new Links(index.features);
  const isLoose = (node: number) => !outlets.has(node) && links.leaving(node).length === 0;
  const findTap = (node: number, spot: Spot, feet: number, skipped: Set<Reach>) =>
    index
      .near(spot, feet)
      .filter(({ feature }) => !skipped.has(feature) && feature.from !== feature.to)
      .map(({ feature: reach }) => ({ node, spot, reach, ...closestOn(reach.lines[0], spot) }))
      .find((tap) => !(isLoose(tap.reach.to) && endsBeside(tap.reach, spot, tap.feet)));

  const taps: Tap[] = [];
  const seen = new Set<number>();
  await forEachPaced(index.features, (reach) => {
    if (!isLoose(reach.to) || seen.has(reach.to)) return;
    seen.add(reach.to);
    const [end, feeders] = [tailOf(reach), new Set<Reach>()];
    for (const feeder of links.upstream(reach.to)) {
      if (feeders.add(feeder).size >= MOST_FEEDERS) break;
    }
    let tap = findTap(reach.to, end, TOUCHING_FEET, feeders);
    // A lead that was drawn from its main out to its basin. It is turned later.
    if (!tap && reach.direction === 'drawn' && feeders.size === 1 && hasBasin(end, layers)) {
      const isAlone = links.leaving(reach.from).length === 1;
      if (isAlone) tap = findTap(reach.from, headOf(reach), TOUCHING_FEET, feeders);
    }
    const beside = tap || hasBasin(end, layers) ? null : findOutletBeside(end, layers);
    tap ??= findTap(reach.to, end, GAP_FEET, feeders);
    // A trunk that breaks off as it passes another's outfall carries on, and does not let out there.
    if (beside && (!tap || beside.feet <= tap.feet)) outlets.set(reach.to, beside.outlet);
    else if (tap) taps.push(tap);
  });
  return cutAt(taps, links);
}

/** Whether a reach, which passes this many feet from a spot, comes to its own end there. */
function endsBeside(reach: Reach, spot: Spot, feet: number): boolean {
  const toTail = feetBetween(spot, tailOf(reach));
  return toTail < feet * 2 + TOUCHING_FEET && toTail < feetBetween(spot, headOf(reach));
}

export const hasBasin = (spot: Spot, layers: TownLayers) =>
  Boolean(layers['catch-basin']?.near(spot, TOUCHING_FEET).length);

async function cutAt(taps: Tap[], { reaches, nodes }: Links): Promise<Reach[]> {
  const byReach = groupBy(taps, ({ reach }) => reach);
  const cut: Reach[] = [];
  let unused = nodes;
  await forEachPaced(reaches, (reach) => {
    const { pipe, direction } = reach;
    const [line] = reach.lines;
    let last = { node: reach.from, feetAlong: 0 };
    for (const tap of byReach.get(reach)?.sort((a, b) => a.feetAlong - b.feetAlong) ?? []) {
      const isAtTail = tap.feetAlong > reach.feet - 0.1;
      if (!isAtTail && tap.feetAlong > last.feetAlong + 0.1) {
        const piece = sliceLine(line, last.feetAlong, tap.feetAlong);
        cut.push(newReach(pipe, piece, [last.node, unused], direction));
        last = { node: unused++, feetAlong: tap.feetAlong };
      }
      const across = [tap.spot, pointAlong(line, tap.feetAlong)].map(toPosition);
      cut.push(newReach(null, across, [tap.node, isAtTail ? reach.to : last.node]));
    }
    if (last.feetAlong === 0) cut.push(reach);
    else {
      const rest = sliceLine(line, last.feetAlong, reach.feet);
      cut.push(newReach(pipe, rest, [last.node, reach.to], direction));
    }
  });
  return cut;
}
