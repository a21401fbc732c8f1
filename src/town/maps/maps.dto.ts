import { FieldError } from '../../platform/errors/domain-error.js';
import { Between, OneOf, Text } from '../../platform/web/fields.js';
import { type Precision, PRECISIONS } from '../places/gazetteer/match.js';
import type { Spot } from '../places/geometry.js';
import { Frame } from './drawing/frame.js';
import { SPILL_MAP_VIEWS, type SpillMapView } from './drawing/spill-map.js';

export class SpotQuery {
  @Between(-90, 90) latitude?: number;
  @Between(-180, 180) longitude?: number;
}

export function readSpot({ latitude, longitude }: SpotQuery): Spot {
  if (latitude === undefined) throw new FieldError('latitude', 'Give the latitude.');
  if (longitude === undefined) throw new FieldError('longitude', 'Give the longitude.');
  return { latitude, longitude };
}

export class SpillMapQuery extends SpotQuery {
  @OneOf(SPILL_MAP_VIEWS) view?: SpillMapView;
  @OneOf(PRECISIONS) precision?: Precision;
  /** Only makes the address new when the picture is. */
  @Text() version?: string;
}

export class ViewQuery {
  @Between(-90, 90) south?: number;
  @Between(-90, 90) north?: number;
  @Between(-180, 180) west?: number;
  @Between(-180, 180) east?: number;
}

export class FrameQuery extends ViewQuery {
  @Between(1, 2500) width?: number;
  @Between(1, 2500) height?: number;
}

export function readFrame(query: FrameQuery): Frame {
  const { south = 0, north = 0, west = 0, east = 0, width = 600, height = 600 } = query;
  if (north <= south) throw new FieldError('north', 'North must be above south.');
  if (east <= west) throw new FieldError('east', 'East must be above west.');
  return new Frame({ south, north, west, east }, Math.round(width), Math.round(height));
}
