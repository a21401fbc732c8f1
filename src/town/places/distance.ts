import { feetBetween, type Spot } from './geometry.js';

export interface Point {
  latitude: number | null;
  longitude: number | null;
}

const METERS_PER_FOOT = 0.3048;

/** Its position alone, or null where that is not known. */
export function spotOf({ latitude, longitude }: Point): Spot | null {
  return latitude === null || longitude === null ? null : { latitude, longitude };
}

/** Null where either point is not known. */
export function metersBetween(a: Point, b: Point): number | null {
  const [from, to] = [spotOf(a), spotOf(b)];
  return from && to && feetBetween(from, to) * METERS_PER_FOOT;
}

/** In feet, to two figures. */
export function spellRoughFeet(meters: number): string {
  return (meters / METERS_PER_FOOT).toLocaleString('en-US', { maximumSignificantDigits: 2 });
}
