import { wordSet } from '../../../platform/text/language.js';
import { Fit } from './name-index.js';
import type { Readings } from './readings.js';
import type { Token } from './tokens.js';

/** Not "of" or "in", which lead to a material as often: "smell of gas", "covered in oil". */
const LEADS_TO_STREET = wordSet('on at near by along off behind down up onto between en');

export interface StreetName {
  /** Offsets in the text. */
  start: number;
  end: number;
  /** Whether it has its type. Without one, the same word might be meant for what was spilled. */
  typed: boolean;
}

/** Only names that are spelled as the town spells them: a slip for a street may be a chemical. */
export function findStreetNames(tokens: Token[], { exact, alone }: Readings): StreetName[] {
  const inAddress = exact.filter(({ firm }) => firm).flatMap(({ mentions }) => mentions);
  const led = [...exact, ...alone]
    .flatMap(({ mentions }) => mentions)
    .filter(({ start, typed }) => typed && LEADS_TO_STREET.has(tokens[start - 1]?.key ?? ''));
  return [...new Set([...inAddress, ...led])]
    .filter(({ fit, places }) => fit === Fit.exact && places[0]?.kind === 'street')
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, typed }) => ({
      start: tokens[start]?.start ?? 0,
      end: tokens[end - 1]?.end ?? 0,
      typed,
    }));
}
