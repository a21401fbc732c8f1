import type { Kind, Lexicon } from './lexicon.js';
import { setAside, type Term } from './terms.js';

/** A name hides only these. A substance or a symptom counts even in "Diesel Street". */
const HIDDEN_BY_A_NAME = new Set<Kind | undefined>(['strange', 'ordinary', 'color', 'harmless']);
const LONGEST_NAME = 3;
const JOINERS = ['settings', 'mixers', 'releases'] as const;

const isCapitalized = (term: Term | undefined) => /^\p{Lu}\p{Ll}/u.test(term?.text ?? '');

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

/** "Grattan St" and "Bartlett crew" by capitals; "on grattan st" and "12 ELM ST" by what leads up. */
function nameEndingAt(lexicon: Lexicon, terms: Term[], ending: number): number[] {
  for (let at = ending - 1; at >= ending - LONGEST_NAME - 1; at--) {
    const term = terms[at];
    if (term?.kind === 'number' || lexicon.plays('locatives', term)) return span(at + 1, ending);
    if (term?.key === 'the' && lexicon.plays('locatives', terms[at - 1])) {
      return span(at + 1, ending).filter((place) => terms[place]?.kind !== 'color');
    }
    if (!term || term.kind === 'pause' || lexicon.plays('functionWords', term)) break;
  }
  let first = ending;
  while (first > ending - LONGEST_NAME && isCapitalized(terms[first - 1])) first--;
  const name = span(first, ending - 1);
  if (name.length > 0 && isCapitalized(terms[ending])) return name;
  if (lexicon.plays('streetEndings', terms[ending])) name.push(ending - 1);
  return name.filter((at) => terms[at]?.kind === 'strange');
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
  if (name.length > 0 || (at > lead + 1 && !lexicon.plays('landmarks', terms[lead]))) return name;
  // Without capitals to go by, a name is one word that ends its phrase: "on broadway again".
  const next = terms[at + 1];
  const alone = !next || next.kind === 'pause' || lexicon.plays('functionWords', next);
  return titled || (alone && terms[at]?.kind === 'strange') ? [at] : [];
}

/** The places of the unlisted words that run from a place on, as "ace hardware" does. */
function unlistedFrom(terms: Term[], first: number, most: number): number[] {
  const places = span(first, first + most - 1);
  const end = places.findIndex((at) => !['strange', 'ordinary'].includes(terms[at]?.kind ?? ''));
  return end < 0 ? places : places.slice(0, end);
}

/** "Linda kowalczyk", "hi this is raj", and the firm in "it's mike from ace hardware". */
function personAt(lexicon: Lexicon, terms: Term[], at: number): number[] {
  const greeting = terms[at - 2]?.kind === 'pause' ? terms[at - 3] : terms[at - 2];
  const isIntroduced =
    lexicon.plays('introductions', terms[at - 1]) && lexicon.plays('greetings', greeting);
  const isNamed = isIntroduced && unlistedFrom(terms, at, 1).length > 0;
  if (!isNamed && !lexicon.plays('givenNames', terms[at])) return [];
  // "Hi this is dave" may run on to a surname. "I gave dave zorbex" does not.
  if (!lexicon.plays('introductions', terms[at - 1]) && !isCapitalized(terms[at + 1])) return [];
  const name = [at, ...unlistedFrom(terms, at + 1, 1)];
  const next = at + name.length;
  // Nor is it a name in "hi this is zorbex in the leaves".
  const isJoined = JOINERS.some((role) => lexicon.plays(role, terms[next]));
  if (isJoined && isNamed && terms.slice(next, next + 4).some((term) => term.harmless)) return [];
  if (!lexicon.plays('employers', terms[next])) return name;
  return [...name, ...unlistedFrom(terms, next + (terms[next + 1]?.key === 'the' ? 2 : 1), 3)];
}

/** Sets aside the names of streets, places and people: Water Street holds no water. */
export function withoutNames(lexicon: Lexicon, terms: Term[]): Term[] {
  const names = terms.flatMap((term, at) => [
    ...(lexicon.plays('placeEndings', term) ? nameEndingAt(lexicon, terms, at) : []),
    ...nameFollowing(lexicon, terms, at),
    ...personAt(lexicon, terms, at),
  ]);
  const hides = (at: number) =>
    HIDDEN_BY_A_NAME.has(terms[at]?.kind) && terms[at + 1]?.key !== 'spill';
  return setAside(terms, new Set(names.filter(hides)));
}
