import { feetBetween, type Spot } from '../geometry.js';

/** From the most exact to the least. */
export const PRECISIONS = ['address', 'interpolated', 'corner', 'block', 'site', 'street'] as const;
export type Precision = (typeof PRECISIONS)[number];

export interface Match extends Spot {
  /** In the town's own spelling. */
  label: string;
  precision: Precision;
}

/** There is a match only where it is sure, and candidates only where there is no match. */
export interface Located {
  match: Match | null;
  candidates: Match[];
}

/** Two readings this close would send a crew to the same scene. */
export const SAME_PLACE_FEET = 400;

export function toMatch(spot: Spot, label: string, precision: Precision): Match {
  const [latitude, longitude] = [spot.latitude.toFixed(6), spot.longitude.toFixed(6)];
  return { latitude: Number(latitude), longitude: Number(longitude), label, precision };
}

/** The first of each group that lies together. */
export function apart<Item extends Spot>(items: Item[]): Item[] {
  const kept: Item[] = [];
  for (const item of items)
    if (kept.every((it) => feetBetween(it, item) > SAME_PLACE_FEET)) kept.push(item);
  return kept;
}

export function between(a: Spot, b: Spot, part = 0.5): Spot {
  return {
    latitude: a.latitude + (b.latitude - a.latitude) * part,
    longitude: a.longitude + (b.longitude - a.longitude) * part,
  };
}
