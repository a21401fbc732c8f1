import type { Classification } from '../../materials/classification.js';
import type { Guide } from '../../materials/substances/guide.js';
import type { Quantity } from '../../materials/quantities/quantity.js';
import { spacedWords } from '../../platform/text/language.js';
import type { DrainsTo } from '../../town/drains/drains-to.js';
import { type Point, spotOf } from '../../town/places/distance.js';
import { spellSpot } from '../../town/places/geometry.js';
import type { Nearby } from '../../town/places/nearby.js';
import { placeIn } from '../../town/places/descriptions/place-in.js';
import type { Placement } from '../../town/places/placement.js';
import type { Town } from '../../town/rulebook/town.js';
import { isLargeRelease } from '../../town/rulebook/urgency.js';
import { type Danger, DANGERS, tellsOfFire } from './dangers.js';

/** What a department is told. Null means not known, which is never shown as "no". */
export interface AlertContent {
  reference: string;
  classification: Classification;
  decidingWords: string[];
  guide: Guide | null;
  material: string | null;
  description: string | null;
  amount: string | null;
  quantity: Quantity | null;
  location: string | null;
  latitude: number | null;
  longitude: number | null;
  /** Where the position came from, or why there is none. */
  placement?: Placement | null;
  /** Where the report has coordinates and the town has map layers. */
  nearby?: Nearby | null;
  drainsTo?: DrainsTo | null;
  facility: string | null;
  /** The likeliest site with details on file. The details are only on the spill's page. */
  siteOnFile?: { name: string; sure: boolean };
  injuries: boolean | null;
  stillFlowing: boolean | null;
  reachedDrain: boolean | null;
  /** Whether the words tell of fire. Content stored by format version 1 does not say. */
  fire?: boolean;
  /** The answers above that nobody gave as such, and that were read from the reporter's words. */
  readFromWords?: Danger[];
  /** The spill that this is another report of. */
  linkedTo?: string | null;
  reporterName: string | null;
  callback: string | null;
  occurredAt: string | null;
  receivedAt: string;
}

export const KIND_OF_SPILL: Record<Classification, string> = {
  oil: 'oil spill',
  hazardous: 'hazardous spill',
  sewage: 'sewage spill',
  unknown: 'unidentified spill',
  nonhazardous: 'nonhazardous discharge',
};

/** "Large" tells whoever is woken for something nonhazardous why it could not wait. */
export function spellKind(town: Town, content: AlertContent): string {
  const kind = KIND_OF_SPILL[content.classification];
  return isLargeRelease(town, content) ? `large ${kind}` : kind;
}

type Place = Pick<AlertContent, 'location' | 'latitude' | 'longitude'>;

export function spellCoordinates(point: Point): string | null {
  const spot = spotOf(point);
  return spot && spellSpot(spot);
}

export function spellPlace(place: Place): string {
  return place.location ?? spellCoordinates(place) ?? 'place not given';
}

type Said = Pick<AlertContent, 'material' | 'description'> & { decidingWords?: string[] };

/** A description stands for the material only while it is short enough that none of it is cut. */
export function spellMaterial({ material, description, decidingWords = [] }: Said): string {
  const isShort = description && description.length <= 60 && !description.includes('\n');
  const named = isShort ? null : decidingWords.join(', ') || null;
  return material ?? named ?? description ?? 'material not given';
}

/** The reporter's words, where `materialOf` is not already them. */
export function furtherWords(said: Said): string | null {
  return spellMaterial(said) === said.description ? null : said.description;
}

export function spellAmount({
  amount,
  quantity,
}: Pick<AlertContent, 'amount' | 'quantity'>): string | null {
  if (amount || !quantity) return amount;
  const figure = quantity.amount.toLocaleString('en-US', { maximumSignificantDigits: 6 });
  return `${figure} ${quantity.unit === 'gal' ? 'gallon' : 'pound'}${figure === '1' ? '' : 's'}`;
}

/** "Diesel at 12 Front St", with the place said once where the reporter's words already have it. */
export function whatAndWhere(what: string, where: string): string {
  const isSaid = where
    .split(/[,;] /)
    .every((part) => spacedWords(what).includes(spacedWords(part)));
  return isSaid && placeIn(what) ? what : `${what} at ${where}`;
}

type Words = Pick<AlertContent, 'material' | 'description' | 'amount' | 'fire'>;

export function isBurning({ fire, material, description, amount }: Words): boolean {
  return fire ?? tellsOfFire([material, description, amount].join('\n'));
}

export function listDangers(content: AlertContent): string[] {
  return [
    isBurning(content) && 'Fire or explosion',
    content.injuries && 'Someone is hurt',
    content.stillFlowing && 'Still flowing',
    content.reachedDrain && 'Reached a drain or water',
  ].filter((danger) => typeof danger === 'string');
}

/** The dangers, and then whether they were read from the words and not given as answers. */
export function describeDangers(content: AlertContent): string[] {
  const present = DANGERS.filter((danger) => content[danger]);
  const read = present.filter((danger) => content.readFromWords?.includes(danger));
  if (read.length === 0) return listDangers(content);
  const source =
    read.length < present.length ? 'Partly read from the words' : 'Read from the words';
  return [...listDangers(content), source];
}
