import type { Passage } from './passage.js';
import type { Term } from './terms.js';

/** Up to this many words, the material field is a name rather than a sentence. */
const LONGEST_NAME = 5;

const isUnvouched = (term: Term | undefined): term is Term => term?.kind === 'ordinary';
const isNounLike = ({ key }: Term) => !/(?:ing|ed|ly)$/.test(key);
/** Water, mud and white powders can carry anything, and many things look like them. */
const canDisguise = (term: Term | undefined) => term?.harmless?.knownOnSight === false;

/** The harmless things said to be released. In "leaking onto the grass", grass is only the setting. */
export function harmlessIn(passage: Passage): Term[] {
  return passage.terms.filter((term, at) => term.harmless && !passage.follows('settings', at));
}

function isWarning(passage: Passage, term: Term, at: number, disguisable: boolean): boolean {
  const { terms } = passage;
  // Doubt about how much is not doubt about what.
  const mayDoubt = passage.field !== 'quantity';
  switch (term.kind) {
    case 'sign':
    case 'strange':
      return true;
    case 'doubt':
      return mayDoubt;
    case 'hedge': {
      const hedged = terms[passage.skipping('hedgeFillers', at, 1)];
      const trails = (!hedged || hedged.kind === 'pause') && disguisable;
      return mayDoubt && (canDisguise(hedged) || trails);
    }
    case 'color':
      return !passage.plays('paintedThings', at + 1) && !terms[at + 1]?.harmless?.knownOnSight;
    case 'source':
      return disguisable && !passage.follows('landmarks', at);
    case 'harmless':
      return passage.field === 'material' && terms[at + 1]?.key === '?';
    default:
      return false;
  }
}

/** The words that stand where a second substance, or a kind of the first, would be named. */
function companions(passage: Passage, term: Term, at: number): (Term | undefined)[] {
  const { terms } = passage;
  if (passage.plays('releases', at)) return passage.phraseBeside(at, 1).filter(isNounLike);
  if (!term.harmless) return [];
  const joined = passage.plays('mixers', at + 1) || terms[at + 1]?.key === ',';
  const mixedIn = [
    ...(joined ? passage.phraseBeside(at + 1, 1).slice(0, 2) : []),
    ...(passage.follows('mixers', at) || passage.follows('settings', at)
      ? passage.phraseBeside(passage.skipping('determiners', at, -1), -1).slice(0, 1)
      : []),
  ].filter(isNounLike);
  if (!canDisguise(term)) return mixedIn;
  const after = passage.phraseBeside(at, 1);
  const link = at + after.length + 1;
  const origin = passage.plays('origins', link) ? passage.phraseBeside(link, 1) : [];
  return [...mixedIn, terms[at - 1], ...[...after.slice(0, 1), ...origin].filter(isNounLike)];
}

function isMaterialName(passage: Passage): boolean {
  if (passage.field !== 'material') return false;
  const ownWords = passage.terms.slice(passage.terms.findIndex(({ text }) => text === ';') + 1);
  return ownWords.length <= LONGEST_NAME || harmlessIn(passage).length === 0;
}

/** Everything that stands in the way of calling a report harmless. */
export function misgivings(passages: Passage[], harmless: Term[]): Term[] {
  const groups = new Set(harmless.map((term) => term.harmless));
  const explained = new Set([...groups].flatMap((group) => group?.explains ?? []));
  const disguisable = harmless.some(canDisguise);
  return passages
    .flatMap((passage) => [
      ...passage.terms.filter((term, at) => isWarning(passage, term, at, disguisable)),
      ...(isMaterialName(passage)
        ? passage.terms
        : passage.terms.flatMap((term, at) => companions(passage, term, at))
      ).filter(isUnvouched),
    ])
    .filter(({ key }) => !explained.has(key));
}
