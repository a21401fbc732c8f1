import type { Passage } from './passage.js';
import type { Term } from './terms.js';

/** Up to this many words, the material field is a name rather than a sentence. */
const LONGEST_NAME = 5;
/** Speech has no full stops, so what was released must be named soon after the verb, if not before. */
const OBJECT_REACH = 7;

const isUnvouched = (term: Term | undefined): term is Term => term?.kind === 'ordinary';
const isNounLike = ({ key }: Term) => !/(?:ing|ed|ly)$/.test(key);
/** Water, mud and white powders can carry anything, and many things look like them. */
const canDisguise = (term: Term | undefined) => (term?.harmless?.trust ?? 'high') !== 'high';

/** In "leaking onto the grass" and "the water is high", the harmless word is only the setting. */
function isReleasedAndHarmless(passage: Passage, at: number): boolean {
  if (!passage.terms[at]?.harmless || passage.follows('settings', at)) return false;
  const isDefinite = ['the', 'el'].includes(passage.terms[at - 1]?.key ?? '');
  return !(isDefinite && passage.plays('surroundings', at));
}

export function harmlessIn(passage: Passage): Term[] {
  return passage.terms.filter((_, at) => isReleasedAndHarmless(passage, at));
}

/** "Something was poured out. Leaves all around." A release must say in its own sentence what it is. */
function unnamedReleases(passage: Passage): Term[] {
  return passage.terms.filter(
    (_, at) =>
      passage.plays('releases', at) &&
      !passage.plays('pronouns', at + 1) &&
      !passage
        .sentenceAround(at)
        .some((other) => other <= at + OBJECT_REACH && isReleasedAndHarmless(passage, other)),
  );
}

/** "Mixed with", "plus", or a description that begins "and": what follows must be harmless too. */
function additions(passage: Passage): Term[] {
  return passage.terms.flatMap((_, at) => {
    const adds = passage.plays('additions', at) || (at === 0 && passage.plays('mixers', at));
    const added = adds ? passage.phraseBeside(at, 1) : [];
    return added.some((term) => term.harmless) ? [] : added.filter(isNounLike);
  });
}

/** "The driver is not lucid": only a plain word may say how a person or an animal is. */
function conditions(passage: Passage): Term[] {
  return passage.terms
    .map((_, at) =>
      passage.plays('beings', at) && passage.plays('states', at + 1)
        ? passage.terms[passage.skipping('states', at, 1)]
        : undefined,
    )
    .filter(isUnvouched);
}

/** "Like milk, but it's not milk" and "never dechlorinated" take back what was said. */
function retractions(passage: Passage, harmless: Set<string>): Term[] {
  return passage.terms.filter(
    ({ key }, at) =>
      harmless.has(key) && passage.plays('negations', passage.skipping('denialFillers', at, -1)),
  );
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
      const trails =
        (!hedged || hedged.kind === 'pause') &&
        passage.sentenceAround(at).some((other) => canDisguise(terms[other]));
      return mayDoubt && (canDisguise(hedged) || trails);
    }
    case 'color':
      return !passage.plays('paintedThings', at + 1) && terms[at + 1]?.harmless?.trust !== 'high';
    case 'source':
      return disguisable && !passage.follows('landmarks', at);
    case 'harmless':
      return passage.field === 'material' && terms[at + 1]?.key === '?';
    default:
      return false;
  }
}

/** The words that stand where a second substance, or a kind of the first, would be named. */
function companions(passage: Passage, term: Term, at: number, originMatters: boolean) {
  const { terms } = passage;
  const leadsToName = passage.plays('releases', at) || passage.plays('namers', at);
  if (leadsToName || (originMatters && passage.plays('origins', at))) {
    return passage.phraseBeside(at, 1).filter(isNounLike);
  }
  if (!term.harmless) return [];
  const joined = passage.plays('mixers', at + 1) || terms[at + 1]?.key === ',';
  // In "a large volume of water", the word before names an amount.
  const isMeasured = ['of', 'de'].includes(
    terms[passage.skipping('determiners', at, -1)]?.key ?? '',
  );
  const isUnderSomething = passage.follows('settings', at) && !passage.follows('landmarks', at);
  const mixedIn = [
    ...(joined ? passage.phraseBeside(at + 1, 1).slice(0, 2) : []),
    ...((passage.follows('mixers', at) && !isMeasured) || isUnderSomething
      ? passage.phraseBeside(passage.skipping('determiners', at, -1), -1).slice(0, 1)
      : []),
  ].filter(isNounLike);
  if (!canDisguise(term)) return mixedIn;
  // "Sand filler" is a thing; "sand settles" is a sentence.
  const next = terms[at + 1];
  return [
    ...mixedIn,
    passage.describesHarmless(at - 1) ? undefined : terms[at - 1],
    next && isNounLike(next) && !next.key.endsWith('s') ? next : undefined,
  ];
}

function isMaterialName(passage: Passage): boolean {
  if (passage.field !== 'material') return false;
  const ownWords = passage.terms.slice(passage.terms.findIndex(({ text }) => text === ';') + 1);
  return ownWords.length <= LONGEST_NAME || harmlessIn(passage).length === 0;
}

/** Everything that stands in the way of calling a report harmless. */
export function findDoubts(passages: Passage[], harmless: Term[]): Term[] {
  const groups = new Set(harmless.map((term) => term.harmless));
  const explained = new Set([...groups].flatMap((group) => group?.explains ?? []));
  const harmlessKeys = new Set(harmless.map(({ key }) => key));
  const disguisable = harmless.some(canDisguise);
  const saysLittle =
    harmless.length > 0 && harmless.every((term) => term.harmless?.trust === 'low');
  const isNamed = passages.some(
    (passage) => passage.field === 'material' && harmlessIn(passage).length > 0,
  );
  return passages
    .flatMap((passage) => [
      ...(isNamed || passage.field !== 'description' ? [] : unnamedReleases(passage)),
      ...additions(passage),
      ...conditions(passage),
      ...retractions(passage, harmlessKeys),
      ...passage.terms.filter((term, at) => isWarning(passage, term, at, disguisable)),
      ...(saysLittle || isMaterialName(passage)
        ? passage.terms.filter((_, at) => !passage.describesHarmless(at))
        : passage.terms.flatMap((term, at) =>
            companions(passage, term, at, disguisable && !isNamed),
          )
      ).filter(isUnvouched),
    ])
    .filter(({ key }) => !explained.has(key));
}
