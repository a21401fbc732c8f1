import type { Kind, Lexicon } from './lexicon.js';
import { setAside, type Term } from './terms.js';

const DENIABLE = new Set<Kind | undefined>([
  ...(['hazardous', 'oil', 'sewage', 'danger'] as const),
  ...(['sign', 'color', 'harmless'] as const),
]);
const REACH = 14;

/** The places of the things that one denial covers: "no oil, sheen or bad smell". */
function deniedAfter(lexicon: Lexicon, terms: Term[], denial: number): number[] {
  let denied: number[] = [];
  const listed: number[] = [];
  let awaitingOr = false;
  for (let at = denial + 1; at <= denial + REACH; at++) {
    const term = terms[at];
    const next = terms[at + 1];
    if (DENIABLE.has(term?.kind)) {
      listed.push(at);
      // "No gas cap" denies no gas, and "not oil?" asks.
      const ends = !next || next.key === '.' || next.key === ',';
      if (!awaitingOr && (ends || lexicon.plays('afterDenial', next))) denied = [...listed];
    } else if (listed.length > 0 && term?.key === ',') {
      awaitingOr = true;
    } else if (listed.length > 0 && lexicon.plays('alternatives', term)) {
      awaitingOr = false;
    } else if (!lexicon.plays('denialFillers', term)) {
      break;
    } else if (
      DENIABLE.has(terms[at - 1]?.kind) &&
      !['of', 'like', 'a'].includes(term?.key ?? '')
    ) {
      break;
    }
  }
  return denied;
}

/** Only the plainest denials count. Anything less direct leaves the word standing. */
export function withoutDenied(lexicon: Lexicon, terms: Term[]): Term[] {
  const denied = terms.flatMap((term, at) =>
    lexicon.plays('denials', term) ? deniedAfter(lexicon, terms, at) : [],
  );
  return setAside(terms, new Set(denied));
}
