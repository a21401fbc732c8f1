// Each dumping, washing, flow or leak that a report tells of must be of something harmless.
import { isUnnamedDumping, isUnnamedWashing } from './dumping.js';
import { isUnnamedEntry, isUnnamedFlow } from './flows.js';
import { isUnnamedLeak, tellsOfWater } from './leaks.js';
import type { Passage } from '../parsing/passage.js';
import type { Term } from '../parsing/terms.js';

function isUnnamed(passage: Passage, at: number): boolean {
  // What follows the name of a harmless material tells how that material got there.
  const isNamed = passage.named.length > 0;
  if (isNamed && (passage.isRemark(at) || !passage.hasObject(at))) return false;
  if (passage.plays('releases', at)) return isUnnamedDumping(passage, at);
  return (
    (passage.plays('washings', at) && isUnnamedWashing(passage, at)) ||
    (passage.playsAny(['entries', 'placings'], at) && isUnnamedEntry(passage, at)) ||
    (!isNamed && passage.plays('flows', at) && isUnnamedFlow(passage, at))
  );
}

/** "About five gallons went in". */
function isUnnamedAmount(passage: Passage, at: number): boolean {
  if (passage.named.length > 0) return false;
  return !passage.sentenceAround(at).some((place) => passage.isHarmless(place));
}

export function findUnnamedReleases(passages: Passage[]): Term[] {
  const hasWater = passages.some(tellsOfWater);
  const hasHarmless = passages.some(({ released }) => released.length > 0);
  return passages.flatMap((passage) =>
    passage.where((at) => {
      if (passage.plays('leaks', at)) return isUnnamedLeak(passage, at, hasWater);
      if (passage.field !== 'description') {
        return passage.playsAny(['releases', 'liquidMeasures'], at) && !hasHarmless && !hasWater;
      }
      if (passage.plays('liquidMeasures', at)) return !hasWater && isUnnamedAmount(passage, at);
      return isUnnamed(passage, at);
    }),
  );
}
