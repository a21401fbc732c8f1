import type { Kind, Lexicon } from './lexicon.js';
import { setAside, type Term } from './terms.js';

/** A name hides only these. A substance or a symptom counts even in "Diesel Street". */
const HIDDEN_BY_A_NAME = new Set<Kind | undefined>(['strange', 'ordinary', 'color', 'harmless']);
const LONGEST_NAME = 3;

const isCapitalized = (term: Term | undefined) => /^\p{Lu}\p{Ll}/u.test(term?.text ?? '');

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

/** "Grattan St" by its capitals; "on grattan st" and "12 GRATTAN ST" by what leads up to them. */
function nameEndingAt(lexicon: Lexicon, terms: Term[], ending: number): number[] {
  for (let at = ending - 1; at >= ending - LONGEST_NAME - 1; at--) {
    const term = terms[at];
    if (term?.kind === 'number' || lexicon.plays('locatives', term)) return span(at + 1, ending);
    if (!term || term.kind === 'pause' || lexicon.plays('functionWords', term)) break;
  }
  const isName = isCapitalized(terms[ending]) || terms[ending - 1]?.kind === 'strange';
  return isName && isCapitalized(terms[ending - 1]) ? [ending - 1] : [];
}

/** "Mrs. Kowalski", "calle Dwight", "near Szot", and the second street of "at Front and Grape". */
function nameFollowing(lexicon: Lexicon, terms: Term[], lead: number): number[] {
  const titled = lexicon.plays('nameBeginnings', terms[lead]);
  if (!titled && !lexicon.plays('locatives', terms[lead])) return [];
  const name: number[] = [];
  let at = lead + 1;
  if (titled ? terms[at]?.kind === 'pause' : /^(?:the|\d+)$/.test(terms[at]?.key ?? '')) at++;
  while (name.length <= LONGEST_NAME && isCapitalized(terms[at])) {
    name.push(at);
    at += ['and', 'y'].includes(terms[at + 1]?.key ?? '') ? 2 : 1;
  }
  if (name.length > 0 || at > lead + 1) return name;
  // Without capitals to go by, a name is one word that ends its phrase: "on broadway again".
  const next = terms[at + 1];
  const alone = !next || next.kind === 'pause' || lexicon.plays('functionWords', next);
  return titled || (alone && terms[at]?.kind === 'strange') ? [at] : [];
}

/** Sets aside the names of streets, places and people: Water Street holds no water. */
export function withoutNames(lexicon: Lexicon, terms: Term[]): Term[] {
  const names = terms.flatMap((term, at) => [
    ...(lexicon.plays('placeEndings', term) ? nameEndingAt(lexicon, terms, at) : []),
    ...nameFollowing(lexicon, terms, at),
  ]);
  return setAside(terms, new Set(names.filter((at) => HIDDEN_BY_A_NAME.has(terms[at]?.kind))));
}
