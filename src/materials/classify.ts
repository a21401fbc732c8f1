import type { Classification } from './classification.js';
import { findDoubts } from './rules/uncertainty.js';
import type { Guide } from './substances/guide.js';
import { identify } from './substances/identify.js';
import type { Kind, Lexicon } from './lexicon/lexicon.js';
import { Passage } from './parsing/passage.js';
import { readQuantity } from './quantities/quantity.js';
import { findUnnamedReleases } from './rules/unnamed-releases.js';
import { findSigns } from './rules/warning-signs.js';
import type { Term } from './parsing/terms.js';
import { findUnknownSubstances } from './rules/unknown-substances.js';
import { findUpkeep } from './rules/drain-maintenance.js';

export interface Decision {
  classification: Classification;
  /** The reporter's own words that decided it. */
  words: string[];
  /** The gravest substance that the report names or gives the number of. */
  guide: Guide | null;
}

interface Description {
  material?: string | null;
  description?: string | null;
  quantity?: string | null;
  injuries?: boolean | null;
}

const MOST_WORDS = 8;
const LONGEST_WORD = 40;

/** The first kind present decides. A word like "flammable" yields to the thing it describes. */
const PRECEDENCE: [Kind, Classification][] = [
  ['hazardous', 'hazardous'],
  ['oil', 'oil'],
  ['sewage', 'sewage'],
  ['danger', 'hazardous'],
];

function quote(terms: Term[]): string[] {
  const quoted = new Map<string, string>();
  for (const { key, text } of terms) {
    if (!quoted.has(key)) quoted.set(key, Array.from(text).slice(0, LONGEST_WORD).join(''));
    if (quoted.size === MOST_WORDS) break;
  }
  return [...quoted.values()];
}

/** The lime spread on a sewage spill and the grease that blocked the sewer are not what spilled. */
function withoutSewerWork(passage: Passage): Term[] {
  if (passage.field !== 'description') return passage.terms;
  return passage.terms.filter(
    (_, at) =>
      !passage.plays('sewerAttendants', at) ||
      !passage.sentenceAround(at).some((other) => passage.plays('sewerWork', other)),
  );
}

export function classify(lexicon: Lexicon, details: Description): Decision {
  const material = new Passage(lexicon, 'material', details.material);
  const passages = [
    material,
    new Passage(lexicon, 'description', details.description, material),
    new Passage(lexicon, 'quantity', details.quantity, material),
  ];
  const said = passages.flatMap((passage) => passage.terms);
  const isSewage = said.some((term) => term.kind === 'sewage');
  const terms = isSewage ? passages.flatMap(withoutSewerWork) : said;

  for (const [kind, classification] of PRECEDENCE) {
    const named = terms.filter((term) => term.kind === kind);
    if (named.length === 0) continue;
    const text = [details.material, details.quantity, details.description].join('\n');
    const isChemical = classification !== 'sewage' || terms.some((term) => term.unNumber);
    const guide = isChemical ? identify(passages, text, readQuantity(details)) : null;
    return { classification, words: quote(named), guide };
  }

  const released = passages.flatMap((passage) => passage.released);
  const upkeep = findUpkeep(passages);
  const saysLittle =
    upkeep.length === 0 && released.every((term) => term.harmless?.trust === 'low');
  const against = [
    ...findSigns(passages),
    ...findUnnamedReleases(passages),
    ...passages.flatMap((passage) => findUnknownSubstances(passage, saysLittle)),
    ...passages.flatMap((passage) => findDoubts(passage, saysLittle)),
  ];
  if (released.length + upkeep.length === 0 || against.length > 0 || details.injuries) {
    return { classification: 'unknown', words: quote(against), guide: null };
  }
  const words = quote(released.length > 0 ? released : upkeep);
  return { classification: 'nonhazardous', words, guide: null };
}
