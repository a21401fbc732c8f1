// Signs of something worse. Most count anywhere; the rest count only where they are said of a liquid.
import type { Passage } from '../parsing/passage.js';
import type { Term } from '../parsing/terms.js';

const TRAIT_REACH = 6;
const COLOR_REACH = 8;
const SOURCE_REACH = 5;
const COLORED_THINGS = ['paintedThings', 'beings', 'belongings'] as const;

/** Beside a liquid, or "it is hot" where the words before told of one. */
function isOfFluid(passage: Passage, at: number, reach: number): boolean {
  const isFluid = (place: number) => passage.isFluid(place);
  if (passage.isRemark(at) || passage.sentenceAround(at, reach).some(isFluid)) return true;
  const refersBack = passage.sentenceFrom(at, -1, 4).some((place) => passage.isIt(place));
  return refersBack && passage.earlierThan(at).some(isFluid);
}

/** "Green water", "an orange streak" and "the rocks are white" count. "The blue house" does not. */
function colorsRelease(passage: Passage, at: number): boolean {
  const next = passage.terms[at + 1];
  if (passage.plays('paintedThings', at + 1) || next?.harmless?.trust === 'high') return false;
  if (passage.isFluid(at + 1) || passage.plays('looks', at + 1)) return true;
  const standsAlone = !next || next.kind === 'pause' || passage.plays('functionWords', at + 1);
  if (!standsAlone) return passage.isRemark(at) && next.kind !== 'color';
  if (isOfFluid(passage, at, COLOR_REACH)) return true;
  const isThing = (place: number) => passage.playsAny(COLORED_THINGS, place);
  const isIt = passage.sentenceFrom(at, -1, 3).some((place) => passage.isIt(place));
  const isOfBelonging = passage.earlierThan(at).some((place) => passage.plays('belongings', place));
  return !isIt && !isOfBelonging && !passage.sentenceFrom(at, -1, COLOR_REACH).some(isThing);
}

/** "A jug of something", and a man by the brook who "lowers something over the side". */
function isHandled(passage: Passage, at: number): boolean {
  const isHeld = (of: number) => passage.keyAt(of) === 'of' && passage.plays('holders', of - 1);
  if (passage.sentenceFrom(at, -1, 2).some(isHeld)) return true;
  const verb = passage.skipping('determiners', at, -1);
  return (
    passage.plays('unnamed', at) &&
    !passage.plays('functionWords', verb) &&
    !passage.followsMishap(at) &&
    passage.plays('beings', passage.skipping('auxiliaries', verb, -1)) &&
    passage.sentenceAround(at).some((place) => passage.plays('inlets', place))
  );
}

/** "Water from the factory" and "the shop is hosing it out", but not "the drain by the factory". */
function isOrigin(passage: Passage, at: number): boolean {
  if (passage.follows('landmarks', at)) return false;
  if (passage.isRemark(at) && passage.isMistakable) return true;
  const before = passage.sentenceFrom(at, -1, SOURCE_REACH);
  const lets = (place: number) => passage.playsAny(['releases', 'washings'], place);
  if ([...before, ...passage.sentenceFrom(at, 1, SOURCE_REACH)].some(lets)) return true;
  const isNamedOrigin =
    before.some((place) => passage.plays('origins', place)) &&
    passage.sentenceAround(at).some((place) => passage.isFluid(place));
  return isNamedOrigin || passage.hasUnnamedFlow;
}

/** Two weak signs in one breath are a strong one: "shiny beads", "dust from the mill". */
function hasCompany(passage: Passage, at: number): boolean {
  const isWeakSign = (place: number) =>
    ['trait', 'source'].includes(passage.terms[place]?.kind ?? '') &&
    !passage.follows('landmarks', place);
  return passage.sentenceAround(at, TRAIT_REACH).some(isWeakSign);
}

/** "A puddle under the van" came from the van, for all that the words say. */
function isUnderVessel(passage: Passage, at: number): boolean {
  if (!/^(?:under|underneath|beneath)$/.test(passage.keyAt(at))) return false;
  const around = passage.sentenceAround(at);
  return (
    around.some((place) => passage.plays('vessels', place)) &&
    passage
      .sentenceAround(at, TRAIT_REACH)
      .some((place) => /^(?:puddle|wet|pool|spot)$/.test(passage.keyAt(place)))
  );
}

function isSign(passage: Passage, at: number, { kind }: Term): boolean {
  switch (kind) {
    case 'sign':
      return true;
    case 'trait':
      return (
        isOfFluid(passage, at, TRAIT_REACH) || isHandled(passage, at) || hasCompany(passage, at)
      );
    case 'remark':
      return passage.isRemark(at);
    case 'color':
      return colorsRelease(passage, at);
    case 'source':
      return isOrigin(passage, at);
    default:
      return isUnderVessel(passage, at);
  }
}

/** Mud may be brown and soap may foam, if they are named in this sentence or the last. */
function isExplained(passage: Passage, at: number): boolean {
  return [...passage.sentenceAround(at), ...passage.sentenceBefore(at)].some((place) =>
    passage.terms[place]?.harmless?.explains.includes(passage.keyAt(at)),
  );
}

export function findSigns(passages: Passage[]): Term[] {
  const named = passages.find(({ field }) => field === 'material')?.harmless ?? [];
  const expected = new Set(named.flatMap(({ harmless }) => harmless?.explains ?? []));
  return passages.flatMap((passage) =>
    passage.where(
      (at, term) =>
        isSign(passage, at, term) && !expected.has(term.key) && !isExplained(passage, at),
    ),
  );
}
