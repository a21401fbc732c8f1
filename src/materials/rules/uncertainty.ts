// Doubt about what was released. Doubt about whom to call, or where the water comes from, is none.
import { canDisguise, type Passage } from '../parsing/passage.js';
import type { Term } from '../parsing/terms.js';

/** How far back a closing "I think" reaches, in a remark on the material and elsewhere. */
const [REMARK_REACH, PROSE_REACH] = [12, 3];

/** "Looks like milk" names a likeness. "Looks like mud is washing in" only opens a sentence. */
function hedgesSubstance(passage: Passage, at: number, saysLittle: boolean): boolean {
  const { terms } = passage;
  const mistakable = (place: number) =>
    canDisguise(terms[place]) &&
    terms[place]?.harmless?.evident !== true &&
    (saysLittle || passage.isRemark(at) || terms[place]?.harmless?.trust !== 'low');
  const hedged = passage.skipping('hedgeFillers', at, 1);
  const next = terms[hedged + 1]?.key ?? '.';
  const isSubject =
    passage.plays('auxiliaries', hedged + 1) ||
    next.endsWith('ing') ||
    passage.plays('leaks', hedged + 1);
  if (mistakable(hedged)) return !isSubject;
  const trails = !terms[hedged] || terms[hedged].kind === 'pause';
  return (
    trails &&
    passage.sentenceFrom(at, -1, passage.isRemark(at) ? REMARK_REACH : PROSE_REACH).some(mistakable)
  );
}

/** "The driver is not lucid": only a plain word may say how someone by the material is. */
function tellsCondition(passage: Passage, at: number): boolean {
  const subject = passage.skipping('states', at, -1);
  return passage.isRemark(at) && subject < at - 1 && passage.plays('beings', subject);
}

/** "Like milk, but it's not milk" and "never dechlorinated" take back what was said. */
function isTakenBack(passage: Passage, at: number, said: Set<string>): boolean {
  const key = passage.terms[at]?.key ?? '';
  return said.has(key) && passage.plays('negations', passage.skipping('denialFillers', at, -1));
}

/** `saysLittle` is true of a report that names nothing harmless but bare water. */
export function findDoubts(passage: Passage, saysLittle: boolean): Term[] {
  // Doubt about how much is not doubt about what.
  if (passage.field === 'quantity') return [];
  const said = [...passage.named, ...passage.harmless].filter(canDisguise);
  const keys = new Set(said.map(({ key }) => key));
  return passage.where((at, { kind }) => {
    if (isTakenBack(passage, at, keys)) return true;
    switch (kind) {
      case 'doubt':
        return passage.isRemark(at) || hedgesSubstance(passage, at, saysLittle);
      case 'hedge':
        return hedgesSubstance(passage, at, saysLittle);
      case 'ordinary':
        return tellsCondition(passage, at);
      case 'harmless':
        return passage.field === 'material' && passage.terms[at + 1]?.key === '?';
      default:
        return false;
    }
  });
}
