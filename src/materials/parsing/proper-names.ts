import type { Kind, Lexicon } from '../lexicon/lexicon.js';
import { isCapitalized, setAside, type Term } from './terms.js';

/** Only a street's name hides one of these. They still count in "Acme Chemical Co" and "on Diesel". */
const LISTED_AS_ALARMING = new Set<Kind>(['hazardous', 'oil', 'sewage', 'danger', 'sign']);
const ALWAYS_KEPT = new Set<Kind>(['pause', 'number', 'source', 'doubt', 'hedge']);
const NEVER_NAMES = ['functionWords', 'determiners', 'releases', 'leaks', 'surfaces'] as const;
const LONGEST_NAME = 3;
const JOINERS = ['settings', 'mixers', 'releases'] as const;

const isUnlisted = (term: Term | undefined) => term?.kind === 'strange' || term?.guessed === true;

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
  return name.filter((at) => isUnlisted(terms[at]));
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
  return titled || (alone && isUnlisted(terms[at])) ? [at] : [];
}

/** The places of the unlisted words that run from a place on, as "ace hardware" does. */
function unlistedFrom(terms: Term[], first: number, most: number): number[] {
  const places = span(first, first + most - 1);
  const end = places.findIndex((at) => !isUnlisted(terms[at]) && terms[at]?.kind !== 'ordinary');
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

/**
 * The words that are plainly a street's, whatever else they mean: "Battery Street", "12 MERCURY CT",
 * "on tar kiln rd". There are none in "spilled diesel street is closed" or "oil on the road".
 */
function streetEndingAt(lexicon: Lexicon, terms: Term[], ending: number): number[] {
  // The ending may have been read as the start of a phrase: "Battery Street drain".
  const [key = ''] = terms[ending]?.key.split(' ') ?? [];
  if (!lexicon.plays('streetEndings', { key })) return [];
  const canName = (at: number) =>
    !['pause', undefined].includes(terms[at]?.kind) &&
    !terms[at]?.unNumber &&
    !NEVER_NAMES.some((role) => lexicon.plays(role, terms[at]));
  const leadsAddress = (at: number) =>
    terms[at]?.kind === 'number' || lexicon.plays('locatives', terms[at]);
  const word = ending - 1;
  const before = terms[word - 1];
  if (!canName(word) || lexicon.plays('releases', before) || before?.key === 'of') return [];
  const isPlain =
    (isCapitalized(terms[word]) && isCapitalized(terms[ending])) ||
    lexicon.plays('shortStreetEndings', { key });
  // "On smelly street" tells of a smell.
  if (!isPlain && before?.kind !== 'number' && ['sign', 'danger'].includes(terms[word]?.kind ?? ''))
    return [];
  if (leadsAddress(word - 1)) return [word];
  if (canName(word - 1) && leadsAddress(word - 2) && before?.kind !== 'number')
    return [word - 1, word];
  // "Arsenic Hill Rd": a capital in mid-sentence is part of the name.
  if (
    isPlain &&
    canName(word - 1) &&
    isCapitalized(before) &&
    terms[word - 2]?.kind !== 'pause' &&
    word > 1
  )
    return [word - 1, word];
  return isPlain ? [word] : [];
}

/** "The corner of mercury and elm", "at Cobalt & 9th", but not "look at oil and gas". */
function namesCorner(lexicon: Lexicon, terms: Term[], at: number): boolean {
  return [at, at - 2].some((first) => {
    const [lead, one, joiner, other] = terms.slice(Math.max(first - 1, 0), first + 3);
    if (first < 1 || joiner?.key !== 'and' || lexicon.plays('functionWords', one)) return false;
    const areNames = [one, other].every((term) => isCapitalized(term) || term?.kind === 'number');
    if (/^(?:at|near|between)$/.test(lead?.key ?? '')) return areNames;
    return (
      /^(?:corner|intersection) of$/.test(lead?.key ?? '') &&
      (areNames || first === at || !isCapitalized(one))
    );
  });
}

/** A signature: two or three capitalized words, or a given name, between pauses. */
function signatureAt(lexicon: Lexicon, terms: Term[], at: number): number[] {
  if (terms[at - 1]?.kind !== 'pause') return [];
  const end = span(at, at + LONGEST_NAME).find(
    (place) => !/^\p{Lu}/u.test(terms[place]?.text ?? ''),
  );
  if (end === undefined || end === at) return [];
  const endsLine = !terms[end] || ['pause', 'number'].includes(terms[end].kind);
  const name = span(at, end - 1);
  const isPerson = end - at > 1 || lexicon.plays('givenNames', terms[at]);
  const isName = (term?: Term) =>
    term?.kind === 'strange' || (isUnlisted(term) && isCapitalized(term));
  return endsLine && isPerson ? name.filter((place) => isName(terms[place])) : [];
}

/** "Charlene" and "DEWAYNE" end as chemicals do. In prose, that makes them no more than unfamiliar. */
export function withoutChemicalEndings(lexicon: Lexicon, terms: Term[]): Term[] {
  return terms.map((term) => {
    const isByEnding =
      term.guessed && !lexicon.phrases.get(term.key) && !lexicon.hasChemicalStem(term.key);
    return isByEnding && /^\p{Lu}\p{L}{6,}$/u.test(term.text) ? { ...term, kind: 'strange' } : term;
  });
}

/** Sets aside the names of streets, places and people: Water Street holds no water. */
export function withoutNames(lexicon: Lexicon, terms: Term[]): Term[] {
  const names = terms.flatMap((term, at) => [
    ...(lexicon.plays('placeEndings', term) ? nameEndingAt(lexicon, terms, at) : []),
    ...nameFollowing(lexicon, terms, at),
    ...personAt(lexicon, terms, at),
    ...signatureAt(lexicon, terms, at),
  ]);
  const hides = (at: number) => {
    const term = terms[at];
    if (!term || ALWAYS_KEPT.has(term.kind) || terms[at + 1]?.key === 'spill') return false;
    // Few names are a slip away from a fuel, and many fuels are misspelled.
    return (term.guessed === true && term.kind !== 'oil') || !LISTED_AS_ALARMING.has(term.kind);
  };
  const streets = new Set(
    terms.flatMap((_, at) => [
      ...streetEndingAt(lexicon, terms, at),
      ...(namesCorner(lexicon, terms, at) ? [at] : []),
    ]),
  );
  // A street's name loses its key too, so that Hydrant Street explains no leak.
  return setAside(terms, new Set(names.filter(hides))).map((term, at) =>
    streets.has(at) && term.kind !== 'pause'
      ? { text: term.text, key: 'name', kind: 'plain' }
      : term,
  );
}
