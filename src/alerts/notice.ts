import type { Classification } from '../materials/classification.js';
import type { Quantity } from '../materials/quantity.js';
import type { Nearby } from '../places/nearby.js';
import { placeIn } from '../places/place-in.js';
import { folded } from '../text/language.js';
import { tellsOfFire } from './dangers.js';

/** What a department is told. Null means not known, which is never shown as "no". */
export interface Notice {
  reference: string;
  classification: Classification;
  decidingWords: string[];
  guide: { unNumber: string; guide: string } | null;
  material: string | null;
  description: string | null;
  amount: string | null;
  quantity: Quantity | null;
  location: string | null;
  latitude: number | null;
  longitude: number | null;
  /** Where the report has coordinates and the town has map layers. */
  nearby?: Nearby | null;
  facility: string | null;
  injuries: boolean | null;
  stillFlowing: boolean | null;
  reachedDrain: boolean | null;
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

type Place = Pick<Notice, 'location' | 'latitude' | 'longitude'>;

export function coordinatesOf({ latitude, longitude }: Place): string | null {
  if (latitude === null || longitude === null) return null;
  return `${latitude.toFixed(5)}, ${longitude.toFixed(5)}`;
}

export function placeOf(place: Place): string {
  return place.location ?? coordinatesOf(place) ?? 'place not given';
}

export function materialOf(notice: Pick<Notice, 'material' | 'description'>): string {
  return notice.material ?? notice.description ?? 'material not given';
}

export function amountOf({ amount, quantity }: Pick<Notice, 'amount' | 'quantity'>): string | null {
  if (amount || !quantity) return amount;
  const figure = quantity.amount.toLocaleString('en-US', { maximumSignificantDigits: 6 });
  return `${figure} ${quantity.unit === 'gal' ? 'gallon' : 'pound'}${figure === '1' ? '' : 's'}`;
}

/** "Diesel at 12 Front St", with the place said once where the reporter's words already have it. */
export function whatAndWhere(what: string, where: string): string {
  const spaced = (text: string) =>
    ` ${folded(text)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  const isSaid = where.split(', ').every((part) => spaced(what).includes(spaced(part)));
  return isSaid && placeIn(what) ? what : `${what} at ${where}`;
}

type Words = Partial<Pick<Notice, 'material' | 'description' | 'amount'>>;

export function isBurning({ material, description, amount }: Words): boolean {
  return tellsOfFire([material, description, amount].join('\n'));
}

export function dangersOf(notice: Notice): string[] {
  return [
    isBurning(notice) && 'Fire or explosion',
    notice.injuries && 'Someone is hurt',
    notice.stillFlowing && 'Still flowing',
    notice.reachedDrain && 'Reached a drain or water',
    notice.guide && `ERG guide ${notice.guide.guide}`,
  ].filter((danger) => typeof danger === 'string');
}

export function hasNewDanger(notice: Notice, before: Notice): boolean {
  const known = dangersOf(before);
  return dangersOf(notice).some((danger) => !known.includes(danger));
}
