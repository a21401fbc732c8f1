import { spellNumber } from '../../platform/text/plain-text.js';
import type { TownLayers } from '../places/feature-index.js';
import type { Precision } from '../places/gazetteer/match.js';
import { feetBetween, spellSpot, type Spot } from '../places/geometry.js';
import type { MapFeature } from '../places/map-feature.js';
import { WITHIN_FEET } from '../places/nearby.js';
import type { Network } from './network.js';
import { isBridge, TOUCHING_FEET } from './reach.js';
import { type DeadEnd, type Destination, type Trace, traceAtOutfall, traceFrom } from './trace.js';

/** Every alert and every revision carries these lists. */
const MOST_PIPES = 500;
const MOST_OUTFALLS = 10;
const MOST_DEAD_ENDS = 2;

/** A spill this close to a basin is in the same gutter, whatever water is by. */
const CURB_FEET = 30;
/** Only the outfall's own point, which a case that was opened there has. It enters no basin. */
const AT_OUTFALL_FEET = 1;
/** About half a block. From farther, the basin may be on another street or over a rise. */
const FAR_BASIN_FEET = 200;

/** How far from a position that was worked out from words the spill may really be. */
const SLACK_FEET: Record<Precision, number> = {
  address: 30,
  corner: 50,
  interpolated: 100,
  site: 200,
  block: 300,
  street: 300,
};

export interface Start extends Spot {
  precision?: Precision | null;
}

/** Where a spill comes out, as programs are told. */
export interface DrainsTo {
  /** The nearest catch basin. */
  inlet: { id: string | null; latitude: number; longitude: number; feet: number } | null;
  /** The likeliest first, each by the town's own id, with how far the pipes run to it. */
  outfalls: (Omit<Destination, 'spot'> & { latitude?: number; longitude?: number })[];
  /** The town's ids for the pipes on the way. */
  pipes: string[];
  /** False where any of the flow runs off the map, and so may come out somewhere else. */
  complete: boolean;
  /** Whether it rests on a guess, or the map gives a reason to doubt it. `notes` says which. */
  assumed: boolean;
  /** Sentences that say what was assumed, and where the map runs out. */
  notes: string[];
}

export const NOT_TRACED: DrainsTo = {
  inlet: null,
  outfalls: [],
  pipes: [],
  complete: false,
  assumed: false,
  notes: [],
};

/**
 * From the nearest basin, and from any other of the three to cover that is not much farther. The
 * map does not say which way the street slopes.
 */
export function traceSpot(network: Network, spot: Start): Trace[] {
  const [outfall] = network.layers.outfall?.near(spot, AT_OUTFALL_FEET) ?? [];
  if (outfall) return [traceAtOutfall(network, outfall.feature)];
  const basins = network.layers['catch-basin']?.near(spot, WITHIN_FEET['catch-basin']) ?? [];
  const reach =
    (basins[0]?.feet ?? 0) * 1.5 +
    TOUCHING_FEET +
    (spot.precision ? SLACK_FEET[spot.precision] : 0);
  return basins
    .slice(0, 3)
    .filter(({ feet }) => feet <= reach)
    .map(({ feature }) => traceFrom(network, feature));
}

/** Null where the map has no way to tell. */
export function summarize(network: Network, spot: Start, traces: Trace[]): DrainsTo | null {
  const [first] = traces;
  if (!first || (!network.hasPipes && traces.every(({ source }) => !source))) return null;
  const { name, latitude, longitude } = first.basin;
  const outfalls = new Map<string, DrainsTo['outfalls'][number]>();
  for (const { id, waterBody, feet, spot: at } of traces.flatMap((trace) => trace.outfalls)) {
    const key = JSON.stringify([id, at ?? waterBody]);
    if (!outfalls.has(key)) outfalls.set(key, { id, waterBody, feet: feet && round(feet), ...at });
  }
  const reaches = traces.flatMap((trace) => trace.reaches);
  const pipes = new Set(reaches.flatMap(({ pipe }) => pipe?.name ?? []));
  const isWhole = ({ source, deadEnds }: Trace) => source !== null && deadEnds.length === 0;
  const doubts = doubtInlet(spot, first.basin, network.layers);
  const notes = new Set([...traces.flatMap((trace) => explain(trace, network.layers)), ...doubts]);
  return {
    inlet:
      first.source === 'outfall'
        ? null
        : { id: name, latitude, longitude, feet: round(feetBetween(spot, first.basin)) },
    outfalls: [...outfalls.values()].slice(0, MOST_OUTFALLS),
    pipes: [...pipes].slice(0, MOST_PIPES),
    complete: traces.every(isWhole) && outfalls.size <= MOST_OUTFALLS,
    assumed: doubts.length > 0 || traces.some((trace) => listDoubts(trace).length > 0),
    notes: [...notes],
  };
}

const round = (feet: number) => Math.round(feet / 10) * 10;
const spellBasin = ({ name }: MapFeature) => (name ? `basin ${name}` : 'a basin');

/** Why the spill may never get into the basin that it is traced from. */
function doubtInlet(spot: Start, basin: MapFeature, layers: TownLayers): string[] {
  const feet = feetBetween(spot, basin);
  const isRough = spot.precision === 'block' || spot.precision === 'street';
  const [water] = feet > CURB_FEET ? (layers.water?.near(spot, feet) ?? []) : [];
  return [
    isRough && 'The position is rough, so it may enter other basins.',
    water &&
      `${water.feature.name ?? 'Open water'} is nearer than any basin, so it may run straight there.`,
    feet > FAR_BASIN_FEET &&
      `The nearest mapped basin is ${spellNumber(round(feet))} ft away, so it may go another way.`,
  ].filter((sentence) => typeof sentence === 'string');
}

function explain(trace: Trace, layers: TownLayers): string[] {
  const { basin, source, deadEnds } = trace;
  if (!source) return [`No pipe is mapped near ${spellBasin(basin)}.`];
  if (source === 'record') return ["This is from the basin's own record, and was not traced."];
  return [
    ...deadEnds.slice(0, MOST_DEAD_ENDS).map((end) => explainDeadEnd(end, layers)),
    ...listDoubts(trace),
  ];
}

/** Why it may not come out where the pipes lead. */
function listDoubts({ basin, source, outfalls, reaches, recorded }: Trace): string[] {
  if (source !== 'pipes') return [];
  const lead = reaches.find((reach) => isBridge(reach) && reach.from === -1);
  return [
    lead &&
      `No lead is mapped from ${spellBasin(basin)}, so it is taken to join the main ` +
        `${spellNumber(Math.round(lead.feet))} ft away.`,
    reaches.some((reach) => isBridge(reach) && reach.from !== -1) &&
      'A small gap between two mapped pipes is taken to be joined.',
    reaches.some(({ direction }) => direction === 'turned') &&
      'A pipe on the way is mapped as flowing the other way, and is taken to be a mistake.',
    recorded &&
      !outfalls.some(({ id }) => id === recorded) &&
      `The record of ${spellBasin(basin)} says that it drains to ${recorded} instead.`,
    reaches.some(({ pipe }) => pipe?.details.system === 'combined') &&
      'It enters a combined sewer, which runs to the treatment plant unless it is overflowing.',
  ].filter((sentence) => typeof sentence === 'string');
}

function explainDeadEnd({ spot, why }: DeadEnd, layers: TownLayers): string {
  const where = describeSpot(spot, layers);
  if (why === 'loops') return `The mapped pipes go around in a loop ${where}.`;
  if (why === 'stops') return `The mapped pipes stop ${where}.`;
  return `Not every branch was followed beyond the pipes ${where}.`;
}

/** "At manhole MH-4, on Front St", for a crew to find. */
export function describeSpot(spot: Spot, layers: TownLayers): string {
  const nearest = (kind: keyof TownLayers, feet: number) =>
    layers[kind]?.near(spot, feet)[0]?.feature;
  const [manhole, basin] = [nearest('manhole', 10)?.name, nearest('catch-basin', 10)?.name];
  const structure = manhole ? `manhole ${manhole}` : basin && `basin ${basin}`;
  const street = nearest('street', 150)?.street;
  const at = structure ?? spellSpot(spot);
  return `at ${at}${street ? `, by ${street}` : ''}`;
}
