// An unfamiliar word matters only where a substance would be named. Elsewhere it is a name or a slip.
import { canDisguise, type Passage } from '../parsing/passage.js';
import { isCapitalized, type Term } from '../parsing/terms.js';

/** Up to this many words, the material field is a name rather than a sentence. */
const LONGEST_NAME = 5;
const UNDERSTOOD = [
  'fixtures',
  'waterworks',
  'faults',
  'nuisances',
  'releases',
  'answers',
] as const;
const LEAD_TO_A_NAME = ['releases', 'washings', 'leaks', 'namers'] as const;
/** Where this share of the words around are unknown, they are in another language. */
const FOREIGN_SHARE = 0.4;
const NOT_LATIN = /[^\p{Script=Latin}\p{N}\p{M}\p{P}\p{S}\s]/u;

const isNounLike = ({ key }: Term) => !/(?:ing|ed|ly)$/.test(key);
const isUnvouched = (term: Term | undefined): term is Term =>
  term?.kind === 'ordinary' || term?.kind === 'strange';

/** A rare word that is no slip for a common one, or an everyday word with a brand's capital letter. */
function isUnfamiliar(term: Term | undefined): term is Term {
  if (!term || term.key.length < 3 || /^\d/.test(term.key)) return false;
  if (isCapitalized(term)) return isUnvouched(term);
  return term.kind === 'strange' && !term.isSlip;
}

function isMaterialName(passage: Passage): boolean {
  if (passage.field !== 'material') return false;
  const ownWords = passage.terms.slice(passage.terms.findIndex(({ text }) => text === ';') + 1);
  return ownWords.length <= LONGEST_NAME || passage.harmless.length === 0;
}

/** "Mixed with", "plus", or a description that begins "and": what follows must be harmless too. */
function added(passage: Passage, at: number): Term[] {
  const adds = passage.plays('additions', at) || (at === 0 && passage.plays('mixers', at));
  const phrase = adds ? passage.phraseBeside(at, 1) : [];
  if (phrase.some((term) => term.harmless)) return [];
  const nouns = phrase.filter(isNounLike);
  if (passage.isRemark(at)) return nouns;
  const followsSubstance = passage
    .sentenceFrom(at, -1, 4)
    .some((it) => passage.terms[it]?.harmless);
  return nouns.filter((term) => term.kind === 'strange' || (followsSubstance && isUnvouched(term)));
}

/** In "sand and pumice", even an everyday word may name a second substance, unless it is a common one. */
function mixedWithPowder(passage: Passage, at: number): Term[] {
  const { trust, evident } = passage.terms[at]?.harmless ?? {};
  if (trust !== 'usual' || evident || !passage.plays('mixers', at + 1)) return [];
  const phrase = passage.phraseBeside(at + 1, 1);
  const isRare = ({ kind, key }: Term) =>
    kind === 'ordinary' && !key.endsWith('s') && !passage.lexicon.commonest.has(key);
  return phrase.length === 1 ? phrase.filter(isNounLike).filter(isRare) : [];
}

/** The words that stand where a second substance, or a kind of the first, would be named. */
function besideHarmless(passage: Passage, at: number, term: Term): (Term | undefined)[] {
  const { terms } = passage;
  const joined = passage.plays('mixers', at + 1) || terms[at + 1]?.key === ',';
  const lead = passage.skipping('determiners', at, -1);
  // In "a large volume of water", the word before names an amount.
  const isMixed = passage.plays('mixers', lead) && !['of', 'de'].includes(terms[lead]?.key ?? '');
  const isUnderSomething =
    (passage.follows('settings', at) && !passage.follows('landmarks', at)) ||
    passage.keyAt(lead) === 'for';
  const mixedIn = [
    ...(joined ? passage.phraseBeside(at + 1, 1).slice(0, 2) : []),
    ...(isMixed || isUnderSomething ? passage.phraseBeside(lead, -1).slice(0, 1) : []),
  ].filter(isNounLike);
  if (!canDisguise(term)) return mixedIn;
  // "Sand filler" is a thing; "sand settles" is a sentence.
  const next = terms[at + 1];
  const before = terms[at - 1];
  const startsSentence = (terms[at - 2]?.key ?? '.') === '.' && before?.kind === 'ordinary';
  return [
    ...mixedIn,
    passage.describesHarmless(at - 1) || (startsSentence && !passage.isRemark(at))
      ? undefined
      : before,
    next && isNounLike(next) && !next.key.endsWith('s') ? next : undefined,
  ];
}

/** "Poured X", "a bottle of X", "the bag says X", "clogged with X", and what lies beside harmless things. */
function inSubstancePlace(passage: Passage, at: number, term: Term): (Term | undefined)[] {
  if (term.harmless) return besideHarmless(passage, at, term);
  const isContents =
    term.key === 'of' && (passage.plays('holders', at - 1) || passage.isFluid(at - 1));
  const isFilling =
    passage.plays('mixers', at) &&
    term.key !== 'and' &&
    term.key !== 'of' &&
    passage.playsAny(['faults', 'weakFaults', 'nuisances'], at - 1);
  const isOrigin =
    passage.plays('origins', at) && passage.isRemark(at) && passage.named.some(canDisguise);
  const leads = isContents || isFilling || isOrigin || passage.playsAny(LEAD_TO_A_NAME, at);
  return leads ? passage.phraseBeside(at, 1).filter(isNounLike) : [];
}

/** "Zorbex is running off the dock", "zorbex got poured", "there is zorbex all over the grate". */
function isOnTheMove(passage: Passage, at: number): boolean {
  const next = passage.skipping('auxiliaries', at, 1);
  if (passage.isFluid(next) && !passage.terms[next]?.harmless) {
    // A name may be the one who dumps: "Kowalski dumped leaves".
    return !passage.sentenceFrom(next, 1, 4).some((place) => passage.isHarmless(place));
  }
  if (!passage.plays('destinations', next) || passage.followsMishap(at)) return false;
  return passage
    .sentenceFrom(next, 1, 3)
    .some((place) => passage.playsAny(['fixtures', 'plumbing'], place) || passage.isFluid(place));
}

/** Spillway knows little Spanish and no other language, and cannot vouch for what it cannot read. */
function isUnreadable(passage: Passage, at: number, { text }: Term): boolean {
  if (NOT_LATIN.test(text)) return true;
  const near = passage.sentenceAround(at, 5).flatMap((place) => passage.terms[place] ?? []);
  const strange = near.filter(
    (term) => term.kind === 'strange' && !isCapitalized(term) && !term.isSlip,
  );
  const spanish = near.filter(({ key }) => passage.lexicon.isSpanish(key));
  return spanish.length >= 2 || strange.length >= Math.max(2, near.length * FOREIGN_SHARE);
}

/** Brands are made of everyday words: a material given as "Tide" or "Spring Fresh" is a product. */
function isBrand(passage: Passage): boolean {
  const isUnderstood = (at: number) => passage.playsAny(UNDERSTOOD, at);
  return (
    passage.field === 'material' &&
    passage.harmless.length === 0 &&
    passage.where(isUnderstood).length === 0
  );
}

/** `saysLittle` is true of a report that names nothing harmless but bare water. */
export function findUnknownSubstances(passage: Passage, saysLittle: boolean): Term[] {
  if (isBrand(passage))
    return passage.terms.filter(({ key, kind }) => kind !== 'pause' && key.length > 1);
  const isMaterial = isMaterialName(passage);
  const isStrict = (at: number) => isMaterial || (saysLittle && passage.isRemark(at));
  return passage.terms.flatMap((term, at) => {
    const isRemark = passage.isRemark(at);
    const isUnknown =
      term.kind === 'strange'
        ? isRemark ||
          isUnreadable(passage, at, term) ||
          (isUnfamiliar(term) && isOnTheMove(passage, at))
        : isUnvouched(term) && isStrict(at) && !passage.describesHarmless(at);
    return [
      ...(isUnknown ? [term] : []),
      ...added(passage, at),
      ...mixedWithPowder(passage, at),
      ...inSubstancePlace(passage, at, term).filter((it): it is Term =>
        isRemark ? isUnvouched(it) : isUnfamiliar(it),
      ),
    ];
  });
}
