import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Log } from '../../platform/log/log.js';
import type { Point } from '../places/distance.js';
import { BORDER_FEET, type Near, type Nearby, WITHIN_FEET } from '../places/nearby.js';
import {
  type Area,
  contains,
  FEET_PER_DEGREE,
  feetToBorder,
  narrowingAt,
  type Spot,
} from './area.js';
import type { Drain } from './drain.entity.js';
import { Layer } from './layer.entity.js';

const COMPASS = [
  'north',
  'northeast',
  'east',
  'southeast',
  'south',
  'southwest',
  'west',
  'northwest',
];

const NEAREST = `
  SELECT name, street, water_body AS "waterBody", latitude, longitude FROM drains
  WHERE layer_id = $1 AND in_service
    AND latitude BETWEEN $2::float8 - $4::float8 AND $2 + $4
    AND longitude BETWEEN $3::float8 - $4 / $5::float8 AND $3 + $4 / $5
  ORDER BY (latitude - $2) ^ 2 + ((longitude - $3) * $5) ^ 2, seq LIMIT $6`;

type Found = Omit<Drain, 'layerId' | 'seq' | 'inService'>;

@Injectable()
export class Drains {
  constructor(private readonly log: Log) {}

  /** Null with no coordinates or no layers, and after a fault: an alert goes out without it. */
  async near(manager: EntityManager, spill: Point & { town: string }): Promise<Nearby | null> {
    const { town, latitude, longitude } = spill;
    if (latitude === null || longitude === null) return null;
    const look = (within: EntityManager) => lookAround(within, town, { latitude, longitude });
    try {
      // A savepoint, or a failed statement would take the report's transaction down with it.
      return await (manager.queryRunner ? manager.transaction(look) : look(manager));
    } catch (error) {
      this.log.error('The nearest drains could not be looked up', error, { town });
      return null;
    }
  }
}

async function lookAround(
  manager: EntityManager,
  town: string,
  spot: Spot,
): Promise<Nearby | null> {
  const layers = await manager.findBy(Layer, { town, live: true });
  if (layers.length === 0) return null;
  const nearest = async (kind: keyof typeof WITHIN_FEET, most: number) => {
    const layer = layers.find((each) => each.kind === kind);
    if (!layer) return null;
    const { latitude, longitude } = spot;
    const reach = WITHIN_FEET[kind] / FEET_PER_DEGREE;
    const values = [layer.id, latitude, longitude, reach, narrowingAt(latitude), most];
    const found = await manager.query<Found[]>(NEAREST, values);
    return found
      .map((drain) => seenFrom(spot, drain))
      .filter(({ feet }) => feet <= WITHIN_FEET[kind]);
  };
  const area = layers.find(({ kind }) => kind === 'boundary')?.area;
  return {
    catchBasins: await nearest('catch-basin', 3),
    outfalls: await nearest('outfall', 1),
    boundary: area ? sideOf(area, spot) : null,
  };
}

function seenFrom(spot: Spot, drain: Found): Near {
  const north = drain.latitude - spot.latitude;
  const east = (drain.longitude - spot.longitude) * narrowingAt(spot.latitude);
  const eighths = Math.round((Math.atan2(east, north) * 4) / Math.PI);
  const feet = Math.round((Math.hypot(north, east) * FEET_PER_DEGREE) / 10) * 10;
  return { ...drain, feet, direction: COMPASS.at(eighths) ?? '' };
}

function sideOf(area: Area, spot: Spot): Nearby['boundary'] {
  if (feetToBorder(area, spot) <= BORDER_FEET) return 'border';
  return contains(area, spot) ? 'inside' : 'outside';
}
