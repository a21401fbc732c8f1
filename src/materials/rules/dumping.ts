// What someone dumps, pours, spills or washes out must be named, and be harmless.
import type { Passage } from '../parsing/passage.js';

/** Speech has no full stops, so what was released must be named soon after the verb. */
const OBJECT_REACH = 7;
const WASHING_REACH = 10;
const PARTICLES = ['out', 'off', 'down'];
const ENDS_OBJECT = ['when', 'whenever', 'where', 'while', 'because', 'but'];
const NEW_CLAUSE = ['and', 'but', 'because', 'also', ','];

/** The rain in "he empties it in the rain" is not what he empties. */
const isSubstance = (passage: Passage, at: number) =>
  passage.isHarmless(at) && passage.terms[at]?.harmless?.trust !== 'none';

function namesHarmlessAfter(passage: Passage, verb: number): boolean {
  const first = passage
    .sentenceFrom(verb, 1, OBJECT_REACH)
    .find((at) => isSubstance(passage, at) || ENDS_OBJECT.includes(passage.keyAt(at)));
  return first !== undefined && isSubstance(passage, first);
}

/** "Leaves were dumped" and "leaves that he dumped", but not "leaves, and he is dumping there". */
function namesHarmlessBefore(passage: Passage, verb: number): boolean {
  const before = passage.sentenceFrom(verb, -1);
  const nearest = before.findIndex((at) => passage.explainsRelease(at));
  const between = before.slice(0, nearest);
  const hasOwnDoer =
    between.some((at) => passage.plays('beings', at)) &&
    between.some((at) => NEW_CLAUSE.includes(passage.keyAt(at)));
  return nearest >= 0 && (!hasOwnDoer || between.some((at) => passage.plays('relatives', at)));
}

/** "Whenever it pours" is the weather. "It pours into the drain" is not. */
function isWeather(passage: Passage, verb: number): boolean {
  const goesSomewhere =
    passage.playsAny(['destinations', 'origins'], verb + 1) ||
    PARTICLES.includes(passage.keyAt(verb + 1));
  return passage.keyAt(verb).startsWith('pour') && !goesSomewhere;
}

export function isUnnamedDumping(passage: Passage, verb: number): boolean {
  if (passage.keyAt(verb) === 'spill' && passage.plays('determiners', verb - 1)) {
    // "A spill" is named only by "of".
    return passage.keyAt(verb + 1) !== 'of' || !namesHarmlessAfter(passage, verb);
  }
  if (namesHarmlessAfter(passage, verb)) return false;
  const earlier = passage.earlierThan(verb);
  if (passage.plays('pronouns', verb + 1)) return !earlier.some((at) => isSubstance(passage, at));
  if (passage.isIt(passage.skipping('auxiliaries', verb, -1))) {
    return !isWeather(passage, verb) && !earlier.some((at) => passage.explainsRelease(at));
  }
  return passage.hasObject(verb) || !namesHarmlessBefore(passage, verb);
}

/** "He hoses the mats into the drain". A drain that is flushed, or a road washed out, is only upkeep. */
export function isUnnamedWashing(passage: Passage, verb: number): boolean {
  const end = PARTICLES.includes(passage.keyAt(verb + 1)) ? verb + 1 : verb;
  const after = passage.sentenceFrom(end, 1, WASHING_REACH);
  const object = after.slice(0, passage.skipping('determiners', end, 1) - end + 1);
  const isInnocent = (at: number) =>
    passage.isHarmless(at) ||
    (passage.playsAny(['fixtures', 'plumbing'], at) && !passage.follows('settings', at));
  return (
    passage.hasObject(end) &&
    passage.sentenceFrom(verb, -1).some((at) => passage.plays('beings', at)) &&
    after.some((at) => passage.plays('destinations', at)) &&
    !object.some(isInnocent) &&
    !after.some((at) => isSubstance(passage, at) && !passage.plays('surroundings', at))
  );
}
