// What flows toward a drain or a stream, or is put into one, must be named, and be harmless.
import type { Passage } from '../parsing/passage.js';

const FLOW_REACH = 5;
const DEED_REACH = 10;
/** A person or a road may run toward a brook, and a drain may flow. */
const NOT_SUBSTANCES = [
  'beings',
  'keepers',
  'fixtures',
  'fluids',
  'vessels',
  'plumbing',
  'nuisances',
] as const;

function isExplainedInSentence(passage: Passage, at: number): boolean {
  return passage.sentenceAround(at).some((place) => passage.explainsRelease(place));
}

/** "Getting into the brook" and "coming out of the pipe", but not "getting worse" or "came out to look". */
function goesSomewhere(passage: Passage, verb: number): boolean {
  const key = passage.keyAt(verb);
  if (key.endsWith(' out')) return !['to', 'and', 'last', 'on'].includes(passage.keyAt(verb + 1));
  const isWay = (at: number) => passage.playsAny(['destinations', 'origins', 'settings'], at);
  return key.includes(' ') || passage.sentenceFrom(verb, 1, 2).some(isWay);
}

/** "The contents are running into the brook", in a sentence that tells of no water, mud or rain. */
export function isUnnamedFlow(passage: Passage, verb: number): boolean {
  const subject = passage.skipping('auxiliaries', verb, -1);
  const reachesWater = passage
    .sentenceFrom(verb, 1, FLOW_REACH)
    .some((at) => passage.playsAny(['fixtures', 'fluids'], at));
  const isDenied = passage
    .sentenceFrom(verb, -1, 3)
    .some((at) => passage.playsAny(['denials', 'negations'], at));
  if (isDenied || !reachesWater || !goesSomewhere(passage, verb)) return false;
  if (passage.playsAny(NOT_SUBSTANCES, subject) || isExplainedInSentence(passage, verb))
    return false;
  const isWater = (at: number) => passage.explainsRelease(at) || passage.plays('nuisances', at);
  return !(passage.plays('functionWords', subject) && passage.earlierThan(verb).some(isWater));
}

/** "A man threw a sack in the brook", but not "a man is in the brook" or "we have a hole in the gutter". */
function isPlacedBySomeone(passage: Passage, way: number): boolean {
  const before = passage.sentenceFrom(way, -1, DEED_REACH);
  const doer = before.find((at) => passage.plays('beings', at));
  if (doer === undefined || passage.plays('keepers', doer)) return false;
  const deed = before.filter((at) => at > doer);
  return (
    deed.some((at) => passage.playsAny(['determiners', 'pronouns'], at)) &&
    !deed.some((at) => passage.playsAny(['faults', 'weakFaults', 'fixtures'], at))
  );
}

/** Whatever the verb, "he tips his tray down the grate" tells of a release. "It fell down the grate" does not. */
export function isUnnamedEntry(passage: Passage, way: number): boolean {
  const where = passage.phraseBeside(way, 1).slice(0, 2);
  if (!where.some((term) => passage.lexicon.plays('inlets', term))) return false;
  if (passage.plays('placings', way) && !isPlacedBySomeone(passage, way)) return false;
  if (passage.followsMishap(way) || isExplainedInSentence(passage, way)) return false;
  if (passage.sentenceFrom(way, -1).some((at) => passage.plays('belongings', at))) return false;
  const refersBack = passage
    .sentenceFrom(way, -1)
    .some((at) => passage.isIt(at) || passage.plays('pronouns', at));
  const isNamed =
    passage.named.length > 0 || passage.earlierThan(way).some((at) => passage.explainsRelease(at));
  return !(refersBack && isNamed);
}
