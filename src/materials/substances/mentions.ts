// Finds the names of substances in one field, and judges whether each is said to be what is out.
import type { Kind } from '../lexicon/lexicon.js';
import type { Passage } from '../parsing/passage.js';
import type { Cue, Reading } from '../lexicon/substance-names.js';
import type { Term } from '../parsing/terms.js';
import { unitAt } from '../quantities/units.js';
import { fold, type Word } from '../parsing/words.js';

export interface Mention {
  readings: Reading[];
  /** A placard's number, and not a name. */
  isNumber: boolean;
  stance: 'stated' | 'guessed' | 'denied' | 'aside';
  terms: Term[];
}

type Piece = Word & { term: Term };

const MATERIALS = new Set<Kind | undefined>(['hazardous', 'oil', 'danger']);
const CHEMICALS = new Set<Kind | undefined>(['hazardous', 'oil']);
const REACH = 6;
/** What may stand between a cue and the name: "I think it is the", "no sign of any". */
const LINKS =
  /^(?:a|an|the|some|any|of|it|its|is|was|be|that|this|they|their|there|strong|faint|el|la|es|que|de|un)$/;
/** "No propane left" and "no diesel cap" deny no spill. */
const UNDENIED = /^(?:left|remain\w*|cap|shutoff|valve|anymore)$/;
const LOST = /^(?:leak|spill|releas|fire|explo|roll|overturn|ruptur)/;

const only = (number: string): Reading[] => [{ names: [], numbers: [number], certain: true }];

/** Word by word, since a name may span several terms or be part of one. */
export function listPieces({ terms, lexicon }: Passage): Piece[] {
  return terms.flatMap((term) => {
    if (term.unNumber || term.key === 'name' || term.kind === 'pause') return { ...term, term };
    const mayBeSlip = MATERIALS.has(term.kind) || term.kind === 'strange';
    return term.text.split(' ').map((text) => {
      const typed = '&+'.includes(text) ? 'and' : fold(text);
      const isKnown = !mayBeSlip || lexicon.isWord(typed);
      return { text, key: isKnown ? typed : lexicon.substances.respell(typed), term };
    });
  });
}

export function findMentions(passage: Passage): Mention[] {
  const { lexicon } = passage;
  const { phrases, cues } = lexicon.substances;
  const pieces = listPieces(passage);
  const cueAt = (cue: Cue, at: number) => cues[cue].longestAt(pieces, at);
  const cueEndsAt = (cue: Cue, end: number) =>
    [0, 1].some((back) => end >= back && cueAt(cue, end - back)?.length === back + 1);

  const spans: { start: number; end: number; readings: Reading[] }[] = [];
  for (let start = 0; start < pieces.length; start++) {
    const { unNumber } = pieces[start]?.term ?? {};
    const found = unNumber
      ? { length: 1, meaning: only(unNumber) }
      : phrases.longestAt(pieces, start);
    if (!found) continue;
    const end = start + found.length;
    // "Anhydrous" by itself is ammonia, and in "anhydrous ethanol" it is not.
    if (found.length === 1 && cueAt('general', start) && phrases.longestAt(pieces, end)) continue;
    // "Ammonia 2672" says which ammonia, unless that is how many gallons.
    const beside = unitAt([pieces[end + 1]?.key ?? ''], 0) ? '' : (pieces[end]?.key ?? '');
    const isSettled = found.meaning.some(({ numbers }) => numbers.includes(beside));
    spans.push({ start, end, readings: isSettled ? only(beside) : found.meaning });
    start += found.length - 1;
  }
  const inName = new Set(
    spans.flatMap(({ start, end }) => pieces.slice(start, end).map((_, step) => start + step)),
  );

  /** "Chlorine dioxide" is no chlorine, and "propylene glycol" no propylene. */
  const extendsName = (at: number) => {
    const { term } = pieces[at] ?? {};
    if (!term || inName.has(at) || term.kind !== 'hazardous') return false;
    return !cueAt('general', at) && !cues.general.get(term.key);
  };

  const materials = pieces.filter(({ term }) => CHEMICALS.has(term.kind)).length;
  const isAllThatIsLost = (start: number, end: number) =>
    materials <= end - start &&
    pieces.slice(Math.max(0, start - REACH), start).some(({ key }) => LOST.test(key));

  function judge(start: number, end: number, earlier: Mention | undefined): Mention['stance'] {
    const before = [start - 1];
    // A capital links too, as in "across from Suburban Propane".
    const links = (it?: Piece) => it && (LINKS.test(it.key) || /^\p{Lu}\p{Ll}/u.test(it.text));
    while (before.length < REACH && links(pieces[start - before.length])) {
      before.push(start - before.length - 1);
    }
    const follows = (cue: Cue) => before.some((at) => cueEndsAt(cue, at));
    let lead = start - 1;
    const isFiller = (at: number) =>
      lexicon.plays('denialFillers', pieces[at]) ||
      /^(?:smell|odou?r|olor)$/.test(pieces[at]?.key ?? '');
    while (start - lead < REACH && isFiller(lead)) lead--;
    const next = pieces[end]?.key ?? '.';
    const continuesDenial =
      earlier?.stance === 'denied' && lexicon.plays('alternatives', pieces[start - 1]);
    const isDenied = lexicon.plays('denials', pieces[lead]) || continuesDenial;
    if (isDenied && !UNDENIED.test(next)) return 'denied';
    const first = pieces[start]?.term;
    if (first?.unNumber) return first.mayBeOtherNumber ? 'guessed' : 'stated';

    const terms = pieces.slice(start, end).map(({ term }) => term);
    if (!terms.some(({ kind }) => MATERIALS.has(kind))) return 'aside';
    // The figures of "toluene-2,4-diisocyanate" are inside its name.
    const hasLocants = /^\d , \d$/.test(
      pieces
        .slice(end, end + 3)
        .map(({ key }) => key)
        .join(' '),
    );
    if (extendsName(start - 1) || extendsName(hasLocants ? end + 3 : end) || next === 'free')
      return 'aside';
    const isLost = pieces.slice(end, end + 3).some(({ key }) => LOST.test(key));
    if (follows('passedOver') && !LOST.test(next)) return 'aside';
    // "A leak at the ammonia plant" names nothing else that it could be.
    if (cueAt('premises', end)) return isLost || isAllThatIsLost(start, end) ? 'guessed' : 'aside';
    // A test of the water: "ammonia 3 mg/L".
    if (pieces.slice(end, end + 3).some(({ key }) => key === 'mg')) return 'aside';
    const isGuess = follows('guesses') || cueAt('uses', end) || ['?', 'or'].includes(next);
    return isGuess ? 'guessed' : 'stated';
  }

  const mentions: Mention[] = [];
  for (const { start, end, readings } of spans) {
    const terms = pieces.slice(start, end).map(({ term }) => term);
    const stance = judge(start, end, mentions.at(-1));
    mentions.push({ readings, isNumber: terms[0]?.unNumber !== undefined, stance, terms });
  }
  return mentions;
}

/** Whether the field names a material besides those mentioned, which the amount could be of. */
export function namesMore({ terms, lexicon }: Passage, mentions: Mention[]): boolean {
  const mentioned = new Set(mentions.flatMap((mention) => mention.terms));
  const isMaterial = ({ kind }: Term) => CHEMICALS.has(kind) || kind === 'sewage';
  return terms.some(
    (term) =>
      isMaterial(term) && !mentioned.has(term) && !lexicon.substances.cues.general.get(term.key),
  );
}
