// All that someone outside the town's departments is told. Nothing else of a spill reaches them.
import { type Guide } from '../../materials/substances/guide.js';
import type { Classification } from '../../materials/classification.js';
import type { Quantity } from '../../materials/quantities/units.js';
import { folded } from '../../platform/text/language.js';
import { clip, oneLine } from '../../platform/text/plain-text.js';
import { mayBeSameWater } from '../../town/directory/water-names.js';
import { type AlertContent, spellPlace } from '../content/alert-content.js';

export interface DownstreamFacts {
  classification: Classification;
  material: string | null;
  guide: Guide | null;
  quantity: Quantity | null;
  location: string;
  latitude: number | null;
  longitude: number | null;
  stillFlowing: boolean | null;
  reachedDrain: boolean | null;
  /** The outfalls on their own water that the map leads to. */
  outfalls: string[];
  /** Whether the map leads to their water. Null where it cannot tell. */
  traced: boolean | null;
}

const PHONE_OR_EMAIL = /(?:\+?1[ .-]?)?(?:\(?\d{3}\)?[ .-]{0,2})?\d{3}[ .-]?\d{4}\b|\S+@\S+\.\S+/g;

/** People give their name and number in whatever box is in front of them. */
function withoutReporter(text: string, { reporterName }: AlertContent): string {
  const names = new Set(reporterName?.toLowerCase().match(/\p{L}{3,}/gu));
  // "Front St" stays, though Mr. Front reported it.
  const word = /\p{L}+(?!\p{L}| (?:st|street|ave|avenue|rd|road|dr|drive|ln|lane)\b)/giu;
  return clip(oneLine(text), 300)
    .replace(PHONE_OR_EMAIL, '...')
    .replace(word, (it) => (names.has(it.toLowerCase()) ? '...' : it));
}

/** A class stands until staff lower it, even after the words that decided it have been corrected. */
function nameMaterial({ decidingWords, material, description, amount }: AlertContent) {
  const letters = (text: string) => folded(text).replace(/[^\p{L}\p{N}]/gu, '');
  const said = letters([material, description, amount].join(' '));
  const standing = decidingWords.filter((words) => said.includes(letters(words)));
  // "Hydraulic" and "oil" decide it one by one, and are one name.
  return standing.join(said.includes(letters(standing.join())) ? ' ' : ', ');
}

export function listTracedWaters({ drainsTo }: AlertContent): string[] {
  return [...new Set(drainsTo?.outfalls.flatMap(({ waterBody }) => waterBody ?? []))];
}

/** The material is the few words that decided its class, and the amount a figure: never free text. */
export function buildDownstreamFacts(content: AlertContent, water: string): DownstreamFacts {
  const { classification, guide, quantity, latitude, longitude, drainsTo } = content;
  const named = classification === 'unknown' ? '' : nameMaterial(content);
  const outfalls = drainsTo?.outfalls ?? [];
  const theirs = outfalls.filter(({ waterBody }) => waterBody && mayBeSameWater(waterBody, water));
  const isAllKnown =
    drainsTo?.complete &&
    !drainsTo.assumed &&
    outfalls.length > 0 &&
    outfalls.every((it) => it.waterBody);
  return {
    classification,
    material: named ? withoutReporter(named, content) : null,
    guide,
    quantity,
    location: content.location ? withoutReporter(content.location, content) : spellPlace(content),
    latitude,
    longitude,
    stillFlowing: content.stillFlowing,
    reachedDrain: content.reachedDrain,
    outfalls: theirs.flatMap(({ id }) => id ?? []),
    traced: theirs.length > 0 || (isAllKnown ? false : null),
  };
}
