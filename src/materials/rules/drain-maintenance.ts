import type { Kind, Role } from '../lexicon/lexicon.js';
import type { Passage } from '../parsing/passage.js';
import type { Term } from '../parsing/terms.js';

const VAGUE = new Set<Kind>(['trait', 'doubt', 'strange']);

/** "It is near the drain" is not about the drain. */
const isPlace = (passage: Passage, at: number) =>
  passage.follows('destinations', at) || passage.follows('landmarks', at);

/**
 * The words that ask for upkeep: a nuisance ("pothole"), or a fixture and a fault ("grate",
 * "rattles"). A sentence about a drain needs no listed fault, if no word of the report is vague.
 */
export function findUpkeep(passages: Passage[]): Term[] {
  const find = (...roles: Role[]) =>
    passages.flatMap((passage) => passage.where((at) => passage.playsAny(roles, at)));
  const findSubjects = (...roles: Role[]) =>
    passages.flatMap((passage) =>
      passage.where((at) => passage.playsAny(roles, at) && !isPlace(passage, at)),
    );

  const [fixture] = find('fixtures', 'waterworks');
  const isAboutFixture = findSubjects('fixtures').length + find('waterworks').length > 0;
  const faults = isAboutFixture ? find('faults', 'weakFaults') : find('faults');
  const words = [
    ...find('nuisances'),
    ...(fixture && faults.length > 0 ? [fixture, ...faults] : []),
  ];
  if (words.length > 0) return words;

  const isClear = passages.every(({ terms }) => !terms.some(({ kind }) => VAGUE.has(kind)));
  return isClear && find('auxiliaries').length > 0 ? findSubjects('drains', 'waterworks') : [];
}
