// A leak is harmless only if it is of water, or of a drink that is named.
import type { Passage } from '../parsing/passage.js';

const VESSEL_REACH = 6;
const AS_NOUN = /^(?:leak|leakage|drip)$/i;

function canLeak(passage: Passage, at: number): boolean {
  const explains = passage.terms[at]?.harmless?.explains ?? [];
  return passage.plays('waterworks', at) || (explains.includes('leak') && passage.isHarmless(at));
}

export function tellsOfWater(passage: Passage): boolean {
  return passage.terms.some((_, at) => canLeak(passage, at));
}

/** "Dripping from under a car", but not "dripping onto my car". */
function comesFromVessel(passage: Passage, leak: number): boolean {
  const after = passage.sentenceFrom(leak, 1, VESSEL_REACH);
  const origin = after.findIndex((at) => /^(?:from|out of|under)$/.test(passage.keyAt(at)));
  return origin >= 0 && after.slice(origin, origin + 5).some((at) => passage.plays('vessels', at));
}

/** "The truck by the hydrant is leaking", but not "the hydrant by the truck" or "the milk truck". */
function isVesselLeaking(passage: Passage, leak: number): boolean {
  if (canLeak(passage, leak + 1)) return false;
  const subject = passage
    .sentenceFrom(leak, -1, 2 * VESSEL_REACH)
    .filter((at) => !passage.follows('settings', at))
    .find((at) => passage.plays('vessels', at) || canLeak(passage, at));
  return subject !== undefined && !canLeak(passage, subject) && !canLeak(passage, subject - 1);
}

/** Water in another sentence explains "it leaks" or "the pipe leaks", but not "the box on the pole leaks". */
export function isUnnamedLeak(passage: Passage, leak: number, hasWater: boolean): boolean {
  // Only drinks come in jugs, and a truck that carries them may well leak them.
  const isDrink = passage.named.some(({ harmless }) => harmless?.explains.includes('jug'));
  if (isDrink && passage.isRemark(leak)) return false;
  const subject = passage.skipping('auxiliaries', leak, -1);
  if ([subject, leak - 1].some((at) => passage.plays('denials', at))) return false;
  if (comesFromVessel(passage, leak) || isVesselLeaking(passage, leak)) return true;
  const isNoun = AS_NOUN.test(passage.terms[leak]?.text ?? '');
  const sources = passage.sentenceAround(leak).filter((at) => canLeak(passage, at));
  // In "it was leaking by the hydrant", the hydrant only tells the way.
  if (sources.length > 0) return !isNoun && sources.every((at) => passage.follows('landmarks', at));
  const isVague =
    /^[.,?]$/.test(passage.keyAt(subject)) || isNoun || passage.plays('functionWords', subject);
  return !hasWater || !(isVague || passage.plays('plumbing', subject));
}
