import type { Kind, Lexicon } from '../lexicon/lexicon.js';
import { setAside, type Term } from './terms.js';

const DENIABLE: Kind[] = [
  'hazardous',
  'oil',
  'sewage',
  'danger',
  'sign',
  'trait',
  'remark',
  'color',
  'harmless',
];
const REACH = 14;

const isDeniable = (term: Term | undefined) => term !== undefined && DENIABLE.includes(term.kind);

/** "No gas cap" denies no gas, and "not oil?" asks. */
function endsDenial(lexicon: Lexicon, next: Term | undefined): boolean {
  return !next || next.key === '.' || next.key === ',' || lexicon.plays('afterDenial', next);
}

/** The places of the things that one denial covers: "no oil, sheen or bad smell". */
function deniedAfter(lexicon: Lexicon, terms: Term[], denial: number): number[] {
  let denied: number[] = [];
  const listed: number[] = [];
  let awaitingOr = false;
  for (const [step, term] of terms.slice(denial + 1, denial + 1 + REACH).entries()) {
    const at = denial + 1 + step;
    const followsThing = listed.at(-1) === at - 1;
    if (followsThing && term.key === ',') {
      awaitingOr = true;
    } else if (listed.length > 0 && lexicon.plays('alternatives', term)) {
      awaitingOr = false;
    } else if (followsThing && !lexicon.plays('withinDenial', term)) {
      break;
    } else if (isDeniable(term) && !lexicon.plays('undeniable', term)) {
      listed.push(at);
      if (!awaitingOr && endsDenial(lexicon, terms[at + 1])) denied = [...listed];
    } else if (!lexicon.plays('denialFillers', term)) {
      break;
    }
  }
  return denied;
}

/** An app's own question, with its answer: "Is there an odor or sheen? No", "Odor: none". */
function answeredNo(lexicon: Lexicon, terms: Term[], answer: number): number[] {
  const isAlone = (terms[answer + 1]?.key ?? '.') === '.';
  if (!isAlone || !['?', ':'].includes(terms[answer - 1]?.text ?? '')) return [];
  const asked: number[] = [];
  for (let at = answer - 2; at >= answer - REACH && terms[at]?.kind !== 'pause'; at--) {
    if (lexicon.plays('undeniable', terms[at])) return [];
    if (isDeniable(terms[at]) && !terms[at]?.harmless) asked.push(at);
    else if (asked.length > 0 && !lexicon.plays('alternatives', terms[at])) break;
  }
  return asked;
}

/** "Groundwater does not smell like gasoline" says what groundwater is like, and so that this is none. */
function isGeneralTruth(terms: Term[], denial: number): boolean {
  const isBare =
    (terms[denial - 2]?.key ?? '.') === '.' && terms[denial - 1]?.harmless !== undefined;
  return isBare && /^(?:do|does|is)(?:nt| not)$/.test(terms[denial]?.key ?? '');
}

/** Only the plainest denials count. Anything less direct leaves the word standing. */
export function withoutDenied(lexicon: Lexicon, terms: Term[]): Term[] {
  const denied = terms.flatMap((term, at) => [
    ...(lexicon.plays('denials', term) && !isGeneralTruth(terms, at)
      ? deniedAfter(lexicon, terms, at)
      : []),
    ...(lexicon.plays('answers', term) ? answeredNo(lexicon, terms, at) : []),
  ]);
  return setAside(terms, new Set(denied));
}
