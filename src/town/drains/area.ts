export type Position = [longitude: number, latitude: number];
type Ring = Position[];
/** As a GeoJSON MultiPolygon's coordinates: each polygon is an outline and then its holes. */
export type Area = Ring[][];

export interface Spot {
  latitude: number;
  longitude: number;
}

export const FEET_PER_DEGREE = 364_813;

export const narrowingAt = (latitude: number) => Math.cos((latitude * Math.PI) / 180);

export function contains(area: Area, spot: Spot): boolean {
  return area.some(
    ([outline = [], ...holes]) =>
      encloses(outline, spot) && !holes.some((hole) => encloses(hole, spot)),
  );
}

function encloses(ring: Ring, { latitude, longitude }: Spot): boolean {
  let inside = false;
  let [x0, y0] = ring.at(-1) ?? [0, 0];
  for (const [x1, y1] of ring) {
    const straddles = y0 > latitude !== y1 > latitude;
    if (straddles && longitude < x0 + ((latitude - y0) / (y1 - y0)) * (x1 - x0)) inside = !inside;
    x0 = x1;
    y0 = y1;
  }
  return inside;
}

export function feetToBorder(area: Area, { latitude, longitude }: Spot): number {
  const narrowing = narrowingAt(latitude);
  let least = Infinity;
  for (const ring of area.flat()) {
    const corners = ring.map(([x, y]): Position => [(x - longitude) * narrowing, y - latitude]);
    let [x0, y0] = corners.at(-1) ?? [0, 0];
    for (const [x1, y1] of corners) {
      const [dx, dy] = [x1 - x0, y1 - y0];
      const along = Math.min(1, Math.max(0, -(x0 * dx + y0 * dy) / (dx * dx + dy * dy) || 0));
      least = Math.min(least, Math.hypot(x0 + along * dx, y0 + along * dy));
      [x0, y0] = [x1, y1];
    }
  }
  return least * FEET_PER_DEGREE;
}
