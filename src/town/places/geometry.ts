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

export const toPosition = ({ longitude, latitude }: Spot): Position => [longitude, latitude];
export const toSpot = ([longitude, latitude]: Position): Spot => ({ latitude, longitude });

/** To about a meter. */
export const spellSpot = ({ latitude, longitude }: Spot) =>
  `${latitude.toFixed(5)}, ${longitude.toFixed(5)}`;

/** A flat earth is right to well under 1% across a town. */
export function feetBetween(a: Spot, b: Spot): number {
  const east = (a.longitude - b.longitude) * narrowingAt((a.latitude + b.latitude) / 2);
  return Math.hypot(a.latitude - b.latitude, east) * FEET_PER_DEGREE;
}

export function lineFeet(line: Position[]): number {
  return line.reduce(
    (feet, corner, index) => feet + feetBetween(toSpot(line[index - 1] ?? corner), toSpot(corner)),
    0,
  );
}

/** The point that is this far along a line, or its end. */
export function pointAlong(line: Position[], feet: number): Spot {
  let [from] = line;
  let left = feet;
  for (const to of line) {
    const [x, y] = from ?? to;
    const length = feetBetween(toSpot([x, y]), toSpot(to));
    if (left < length) {
      return toSpot([x + ((to[0] - x) * left) / length, y + ((to[1] - y) * left) / length]);
    }
    left -= length;
    from = to;
  }
  return toSpot(from ?? [0, 0]);
}

/** The part of a line between two distances along it. */
export function sliceLine(line: Position[], fromFeet: number, toFeet: number): Position[] {
  let passed = 0;
  const corners = line.filter((corner, index) => {
    passed += feetBetween(toSpot(line[index - 1] ?? corner), toSpot(corner));
    return passed > fromFeet && passed < toFeet;
  });
  return [toPosition(pointAlong(line, fromFeet)), ...corners, toPosition(pointAlong(line, toFeet))];
}

/** How far a spot is from a line, and how far along the line its nearest point lies. */
export function closestOn(line: Position[], { latitude, longitude }: Spot) {
  const narrowing = narrowingAt(latitude);
  const east = (corner: Position) => (corner[0] - longitude) * narrowing * FEET_PER_DEGREE;
  const north = (corner: Position) => (corner[1] - latitude) * FEET_PER_DEGREE;
  const closest = { feet: Infinity, feetAlong: 0 };
  let passed = 0;
  let [last = [0, 0]] = line;
  // An alert waits for this, along a whole shoreline, so nothing is allocated for a corner.
  for (const corner of line) {
    const x0 = east(last);
    const y0 = north(last);
    const dx = east(corner) - x0;
    const dy = north(corner) - y0;
    const length = Math.sqrt(dx * dx + dy * dy);
    const part = Math.min(1, Math.max(0, -(x0 * dx + y0 * dy) / (length * length) || 0));
    const feet = Math.sqrt((x0 + part * dx) ** 2 + (y0 + part * dy) ** 2);
    if (feet < closest.feet) {
      closest.feet = feet;
      closest.feetAlong = passed + part * length;
    }
    passed += length;
    last = corner;
  }
  return closest;
}

export function feetToBorder(area: Area, spot: Spot): number {
  const lines = area.flat().flatMap((ring) => [ring, [...ring.slice(-1), ...ring.slice(0, 1)]]);
  return lines.reduce((least, line) => Math.min(least, closestOn(line, spot).feet), Infinity);
}

export interface Box {
  south: number;
  north: number;
  west: number;
  east: number;
}

export function boxAround({ latitude, longitude }: Spot, feet: number): Box {
  const reach = feet / FEET_PER_DEGREE;
  const across = reach / narrowingAt(latitude);
  return {
    south: latitude - reach,
    north: latitude + reach,
    west: longitude - across,
    east: longitude + across,
  };
}

export function boxOf(positions: Position[]): Box {
  const box = { south: Infinity, north: -Infinity, west: Infinity, east: -Infinity };
  for (const [x, y] of positions) {
    box.south = Math.min(box.south, y);
    box.north = Math.max(box.north, y);
    box.west = Math.min(box.west, x);
    box.east = Math.max(box.east, x);
  }
  return box;
}
