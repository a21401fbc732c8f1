import { spellNumber } from '../../platform/text/plain-text.js';

/** How far from a spill each kind of drain is looked for. */
export const WITHIN_FEET = { 'catch-basin': 500, outfall: 2500 };

/** Outlines are simplified and a phone's position is rough, so this close, either side may be right. */
export const BORDER_FEET = 300;

export interface Near {
  name: string | null;
  street: string | null;
  waterBody: string | null;
  latitude: number;
  longitude: number;
  feet: number;
  direction: string;
}

/** By straight-line distance, nearest first. A part is null where the town has no such layer. */
export interface Nearby {
  catchBasins: Near[] | null;
  outfalls: Near[] | null;
  boundary: 'inside' | 'border' | 'outside' | null;
}

const spellFeet = (feet: number) => `${spellNumber(feet)} ft`;
const wayTo = ({ feet, direction }: Near) =>
  feet === 0 ? 'at the spot' : `${spellFeet(feet)} ${direction}`;

export function boundaryFlag(nearby?: Nearby | null): string | null {
  if (nearby?.boundary === 'outside') return 'Outside the town boundary';
  return nearby?.boundary === 'border' ? 'May be outside the town boundary' : null;
}

export function nearbyRows(nearby?: Nearby | null): [string, string | null][] {
  if (!nearby) return [];
  const spell = (drains: Near[] | null, limit: number) => {
    if (!drains) return null;
    if (drains.length === 0) return `None mapped within ${spellFeet(limit)}`;
    const named = drains.map((drain) => {
      const water = drain.waterBody && `to ${drain.waterBody}`;
      return [drain.name, drain.street, water, wayTo(drain)].filter(Boolean).join(', ');
    });
    return `${named.join('; ')} (within ${spellFeet(limit)} in a straight line, not a traced flow)`;
  };
  return [
    ['Town line', boundaryFlag(nearby)],
    ['Nearest catch basins', spell(nearby.catchBasins, WITHIN_FEET['catch-basin'])],
    ['Nearest outfall', spell(nearby.outfalls, WITHIN_FEET.outfall)],
  ];
}

/** For a text or a call, the most pressing first. */
export function nearbyInBrief(nearby?: Nearby | null): string[] {
  const brief = (what: string, drain?: Near) => {
    if (!drain) return null;
    const water = drain.waterBody && `(${drain.waterBody})`;
    return `${['Nearest', what, drain.name, water].filter(Boolean).join(' ')}, ${wayTo(drain)}`;
  };
  return [
    boundaryFlag(nearby),
    brief('drain', nearby?.catchBasins?.[0]),
    brief('outfall', nearby?.outfalls?.[0]),
  ].filter((sentence) => sentence !== null);
}
