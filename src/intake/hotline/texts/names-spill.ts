import { dangersIn } from '../../../alerts/content/dangers.js';
import { folded } from '../../../platform/text/language.js';
import type { Assessment } from '../../../spills/reports/classifier.service.js';

export const ANOTHER_SPILL =
  /(?<!\b(?:no|any) )\b(another|second|new|other|separate) (spill|leak|one)\b/;
/** A spill whose material the sender cannot name. */
const SOME_SPILL = /\b(spilled|smells?|odor|fumes|drums?|dumping|foam|derrame|fuga|huele)\b/;

/** Whether the words name a material, an amount or a danger. */
export function describesSpill(words: string, { classification, quantity }: Assessment): boolean {
  return (
    classification !== 'unknown' ||
    quantity !== null ||
    Object.values(dangersIn(words)).includes(true)
  );
}

/** Whether a responder's words do that, or speak of some spill. */
export function namesSpill(words: string, assessment: Assessment): boolean {
  const speaksOfOne = [SOME_SPILL, ANOTHER_SPILL].some((pattern) => pattern.test(folded(words)));
  return speaksOfOne || describesSpill(words, assessment);
}
