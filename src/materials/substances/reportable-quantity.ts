import type { Reportable } from './guide.js';
import type { LexiconFiles } from '../lexicon/lexicon-files.js';
import type { Quantity } from '../quantities/units.js';

export type Listing = LexiconFiles['reportableQuantities'][string];

/** Pounds in a gallon. Few liquids outweigh the second, which stands in for a density that is not known. */
const [WATER, HEAVY] = [8.3, 16];
/** How much heavier a solution's strongest grade can be than its weakest. */
const STRONGER = 1.25;

export interface Release {
  quantity: Quantity | null;
  /** The strength that the report gives. */
  percent: number | undefined;
  /** The substance is certain, and the amount is of nothing else. */
  isPlain: boolean;
}

/**
 * Only the substance in a mixture counts, but where its share is not known the whole weight does
 * (40 CFR 302.6(b)). So "yes" takes the least that the words can mean, and "possibly" the most.
 */
export function compareToReportable(listing: Listing, release: Release): Reportable {
  const { pounds, lbPerGal } = listing;
  const { quantity, percent, isPlain } = release;
  if (!quantity) return { pounds, reached: null };
  const weigh = (density: number) => quantity.amount * (quantity.unit === 'lb' ? 1 : density);
  const usual = listing.percent ?? 100;
  // A weaker solution is nearer to water in weight.
  const lightest = Math.min(lbPerGal ?? 0, percent && percent < usual ? WATER : Infinity);
  const least = (weigh(lightest) * (percent ?? usual)) / 100;
  if (isPlain && least >= pounds) return { pounds, reached: 'yes' };

  const heaviest = lbPerGal ? Math.max(lbPerGal * (listing.percent ? STRONGER : 1), WATER) : HEAVY;
  return { pounds, reached: weigh(heaviest) >= pounds ? 'possibly' : null };
}
