export interface Point {
  latitude: number | null;
  longitude: number | null;
}

const METERS_PER_DEGREE = 111_195;

/** A flat earth is right to well under 1% across a town. Null where either point is not known. */
export function metersBetween(a: Point, b: Point): number | null {
  if (a.latitude === null || a.longitude === null) return null;
  if (b.latitude === null || b.longitude === null) return null;
  const narrowing = Math.cos(((a.latitude + b.latitude) / 2) * (Math.PI / 180));
  const east = (a.longitude - b.longitude) * narrowing;
  return Math.hypot(a.latitude - b.latitude, east) * METERS_PER_DEGREE;
}
