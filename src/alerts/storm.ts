import { placeKey } from '../places/same-place.js';
import { isBurning, type Notice } from './notice.js';

/** Each department's alert asks it of the same notice. */
const storms = new WeakMap<Notice, string>();

/**
 * Equal for reports that are plainly of one spill: the same class at the same place, with no new
 * word of injury or fire. Any doubt makes it a different one, which is never held back.
 */
export function stormOf(town: string, notice: Notice): string {
  const storm = storms.get(notice) ?? workOut(town, notice);
  storms.set(notice, storm);
  return storm;
}

function workOut(town: string, notice: Notice): string {
  const { location, latitude, longitude, classification, injuries, reference } = notice;
  // Three decimals are about 100 metres.
  const point =
    latitude !== null && longitude !== null && [latitude, longitude].map((n) => n.toFixed(3));
  const place = placeKey(location?.slice(0, 1000) ?? '');
  const where = place || point ? [place, point] : reference;
  return JSON.stringify([town, where, classification, injuries === true, isBurning(notice)]);
}
