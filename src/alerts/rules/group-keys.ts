import { folded } from '../../platform/text/language.js';
import { sha256 } from '../../platform/text/secrets.js';
import { placeKey } from '../../town/places/descriptions/same-place.js';
import { listDangers } from '../content/alert-content.js';
import type { Incident } from '../incident.entity.js';
import { countGallons, FAR_LARGER, listNumbers } from './severity.js';

/**
 * `floodKey` is equal for reports that say the same but for their place: class, material, size and
 * dangers. `groupKey` is equal for those that are plainly of one spill. Any doubt makes it another.
 */
export function groupKeys({ town, caseId, content }: Incident) {
  const { location, latitude, longitude, classification, decidingWords, material } = content;
  const gallons = countGallons(content);
  const size = gallons && Math.floor(Math.log(gallons) / Math.log(FAR_LARGER));
  const dangers = [...listDangers(content), ...listNumbers(content)];
  const alike = [town, classification, decidingWords.toSorted(), size, dangers];
  // Three decimals are about 100 metres.
  const point =
    latitude !== null && longitude !== null && [latitude, longitude].map((n) => n.toFixed(3));
  const place = placeKey(location?.slice(0, 1000) ?? '');
  const where = place || point ? [place, point] : caseId;
  // With no figure, only the words tell a puddle from a tanker.
  const words = [material, ...(gallons === null ? [content.amount, content.description] : [])];
  const said = words.map((text) => folded(text ?? ''));
  return { floodKey: hash(alike), groupKey: hash([alike, where, said]) };
}

const hash = (parts: unknown[]) => sha256(JSON.stringify(parts)).slice(0, 24);
