import FlatQueue from 'flatqueue';
import type { Spot } from '../places/geometry.js';
import type { MapFeature } from '../places/map-feature.js';
import type { Entry, Network } from './network.js';
import { type Outlet, toOutlet } from './outlets.js';
import { isBridge, type Reach, tailOf } from './reach.js';
import { drain } from './ways-out.js';

/** Some fifty miles of pipe, and about a millisecond. An alert waits for no more. */
const MOST_REACHES = 2000;

/** Where one basin's water goes. */
export interface Trace {
  basin: MapFeature;
  /**
   * `record` is the basin's own outfall column. With `outfall` the water is there already, and
   * `basin` is that outfall. Null where there is no way to tell.
   */
  source: 'pipes' | 'record' | 'outfall' | null;
  /** Nearest first. A basin's record may name an outfall that is not on the map. */
  outfalls: Destination[];
  /** In the order that the water gets to them. */
  reaches: Reach[];
  /** Where the map runs out. */
  deadEnds: DeadEnd[];
  /** The outfall in the basin's own record, by its main id, where the pipes were followed instead. */
  recorded?: string | null;
}

export interface Destination {
  id: string | null;
  waterBody: string | null;
  spot: Spot | null;
  /** Along the pipes. */
  feet: number | null;
}

export interface DeadEnd {
  spot: Spot;
  why: 'stops' | 'loops' | 'too long';
}

export function traceFrom(network: Network, basin: MapFeature): Trace {
  const entry = network.enter(basin);
  const piped = entry && follow(network, basin, entry);
  const recorded = readRecord(network, basin);
  if (!piped || !recorded) {
    return piped ?? recorded ?? { basin, source: null, outfalls: [], reaches: [], deadEnds: [] };
  }
  // What the town wrote down counts for more than a guess at a missing lead.
  const isGuess = entry.reaches.some(isBridge);
  const id = recorded.outfalls[0]?.id;
  const agrees = piped.outfalls.some((outfall) => outfall.id === id);
  if (piped.outfalls.length > 0 && (agrees || !isGuess)) return { ...piped, recorded: id };
  return isGuess ? recorded : { ...recorded, reaches: piped.reaches };
}

export function traceAtOutfall({ layers }: Network, outfall: MapFeature): Trace {
  const outfalls = [toDestination(toOutlet(outfall, layers), null, outfall)];
  return { basin: outfall, source: 'outfall', outfalls, reaches: [], deadEnds: [] };
}

function readRecord(network: Network, basin: MapFeature): Trace | null {
  const { waterBody, details } = basin;
  if (!details.outfall && !waterBody) return null;
  const outlet = details.outfall ? network.findOutfall(details.outfall) : null;
  const named = { id: details.outfall ?? null, waterBody, spot: null, feet: null };
  const outfall = outlet ? toDestination(outlet, null, basin) : named;
  return { basin, source: 'record', outfalls: [outfall], reaches: [], deadEnds: [] };
}

function toDestination(outlet: Outlet, feet: number | null, basin: MapFeature): Destination {
  const { outfall, latitude, longitude } = outlet;
  const id = outfall?.name ?? null;
  const waterBody = outlet.waterBody ?? (basin.details.outfall === id ? basin.waterBody : null);
  return { id, waterBody, spot: { latitude, longitude }, feet };
}

/** Dijkstra's search, down every branch. */
function follow({ links, outlets, ways }: Network, basin: MapFeature, entry: Entry): Trace {
  const reaches = [...entry.reaches];
  const deadEnds: DeadEnd[] = [];
  const start = reaches.reduce((feet, reach) => feet + reach.feet, 0);
  const distances = new Map([[entry.node, start]]);
  const found = new Map<Outlet['outfall'] | Outlet, Destination>();
  const done = new Set<number>();
  const queue = new FlatQueue<number>();
  queue.push(entry.node, start);
  const spotOf = (node: number) => {
    const [last] = links.entering(node);
    return last ? tailOf(last) : basin;
  };

  let [trapped, unfollowed]: (number | undefined)[] = [];
  for (const node of drain(queue)) {
    if (done.has(node)) continue;
    done.add(node);
    const feet = distances.get(node) ?? 0;
    const leaving = links.leaving(node);
    const isTooFar = reaches.length >= MOST_REACHES && !outlets.has(node) && leaving.length > 0;
    const outlet = outlets.get(isTooFar ? (ways.outlet[node] ?? -1) : node);
    if (outlet && !found.has(outlet.outfall ?? outlet)) {
      const whole = feet + (ways.feet[node] ?? 0);
      found.set(outlet.outfall ?? outlet, toDestination(outlet, whole, basin));
    }
    if (isTooFar) unfollowed ??= node;
    if (outlet || isTooFar) continue;
    if (leaving.length === 0) deadEnds.push({ spot: spotOf(node), why: 'stops' });
    if (ways.outlet[node] === -1) trapped = node;
    for (const reach of leaving) {
      reaches.push(reach);
      if (feet + reach.feet >= (distances.get(reach.to) ?? Infinity)) continue;
      distances.set(reach.to, feet + reach.feet);
      queue.push(reach.to, feet + reach.feet);
    }
  }
  if (unfollowed !== undefined) deadEnds.push({ spot: spotOf(unfollowed), why: 'too long' });
  if (trapped !== undefined && deadEnds.length === 0) {
    deadEnds.push({ spot: spotOf(trapped), why: 'loops' });
  }
  const outfalls = [...found.values()].sort((a, b) => (a.feet ?? 0) - (b.feet ?? 0));
  return { basin, source: 'pipes', outfalls, reaches, deadEnds };
}
