import { shipped } from '../../platform/files/shipped.js';
import { COMMONEST, conjugate, englishWords, EVERYDAY, listStems } from './dictionary.js';
import { type LexiconFiles, readLexiconFiles } from './lexicon-files.js';
import { Phrases } from './phrases.js';
import { isSlight, Spellings, undoSlips } from './spelling.js';
import { SubstanceNames } from './substance-names.js';

export type Kind =
  | 'hazardous'
  | 'oil'
  | 'sewage'
  | 'danger' // "flammable": hazardous, unless the thing so described is named
  | 'sign'
  | 'trait' // "strange": a sign only where it is said of a liquid
  | 'remark' // "tire": a sign only where it is said of the named material
  | 'color'
  | 'source'
  | 'doubt'
  | 'hedge'
  | 'harmless'
  | 'plain' // listed by us as innocent anywhere
  | 'ordinary' // in the dictionary, so innocent except where it could name what was spilled
  | 'strange'
  | 'number'
  | 'pause';

const ALARMING = new Set<Kind>(['hazardous', 'oil', 'sewage', 'danger', 'sign']);

export interface Meaning {
  kind: Kind;
  harmless?: LexiconFiles['harmless'][number];
}

export type Role = keyof LexiconFiles['grammar'] | keyof LexiconFiles['upkeep'] | 'accidents';

/** One sense of a word, which it has within so many terms of one of the cues. */
export interface Sense {
  cues: Set<string>;
  within: number;
  innocent: boolean;
}

/** The shortest word that is taken for a chemical by its ending alone. */
const SHORTEST_CHEMICAL = 7;

function entries(phrases: string[], kind: Kind, harmless?: Meaning['harmless']) {
  const meaning: Meaning = { kind, harmless };
  return phrases.map((phrase) => [phrase, meaning] as const);
}

const splitWords = (list: ReturnType<typeof entries>) =>
  list.flatMap(([phrase]) => phrase.split(' '));

export class Lexicon {
  readonly phrases: Phrases<Meaning>;
  readonly unNumbers: LexiconFiles['unNumbers'];
  readonly reportableQuantities: LexiconFiles['reportableQuantities'];
  readonly substances: SubstanceNames;
  readonly commonest = new Set(englishWords(COMMONEST));
  private readonly roles: Map<string, Set<string>>;
  private readonly dictionary: Set<string>;
  private readonly listed: Set<string>;
  private readonly senses = new Map<string, Sense[]>();
  private readonly spanish: Set<string>;
  private readonly chemicalStem: RegExp;
  private readonly chemicalEnding: RegExp;
  private readonly alarmingSpellings: Spellings;
  private readonly quietSpellings: Spellings;

  static load(folder = shipped('config', 'materials')): Lexicon {
    return new Lexicon(readLexiconFiles(folder));
  }

  private constructor(files: LexiconFiles) {
    const { hazardous, signs, grammar, plain, upkeep, senses } = files;
    const fixtures = [...upkeep.drains, ...upkeep.fixtures];
    const faults = [...upkeep.faults, ...upkeep.belongings];
    const mishaps = [...grammar.mishaps, ...upkeep.belongings];
    const roles = { ...grammar, ...upkeep, fixtures, faults, mishaps, accidents: signs.accidents };
    const cues = senses.flatMap(({ beside }) => beside);
    const alarming = [
      ...entries(hazardous.names, 'hazardous'),
      ...entries(files.oil.names, 'oil'),
      ...entries(files.sewage.names, 'sewage'),
      ...entries(hazardous.dangers, 'danger'),
      ...entries([...signs.signs, ...signs.accidents], 'sign'),
      ...entries(signs.traits, 'trait'),
      ...entries(signs.remarks, 'remark'),
      ...entries(signs.colors, 'color'),
      ...entries(signs.sources, 'source'),
      ...entries(signs.doubts, 'doubt'),
      ...entries(signs.hedges, 'hedge'),
    ];
    const quiet = [
      ...files.harmless.flatMap((group) => entries(group.names, 'harmless', group)),
      ...entries(
        [...Object.values(roles).flat(), ...cues, ...plain.english, ...plain.spanish],
        'plain',
      ),
    ];
    const verbs = entries(plain.spanishVerbs.flatMap(conjugate), 'plain');
    // Alarming comes first, so a word listed on both sides pages.
    this.phrases = new Phrases([...alarming, ...quiet, ...verbs]);
    this.unNumbers = files.unNumbers;
    this.reportableQuantities = files.reportableQuantities;
    this.substances = new SubstanceNames(files.substances);
    this.roles = new Map(Object.entries(roles).map(([role, list]) => [role, new Set(list)]));
    for (const { words, beside, ...reach } of senses) {
      const sense = { cues: new Set(beside), ...reach };
      for (const word of words) this.senses.set(word, [...this.sensesOf(word), sense]);
    }
    this.dictionary = new Set(englishWords(EVERYDAY));
    this.listed = new Set(splitWords([...alarming, ...quiet]));
    const spanish = [...plain.spanish, ...splitWords(verbs)];
    this.spanish = new Set(spanish.filter((word) => word[1] && !this.dictionary.has(word)));
    this.chemicalStem = new RegExp(hazardous.stems.join('|'));
    this.chemicalEnding = new RegExp(`...(?:${hazardous.endings.join('|')})s?$`);
    const spellings = [...this.listed]
      .flatMap((word) => [word, `${word}s`])
      .filter((word) => this.phrases.get(word));
    this.alarmingSpellings = new Spellings(spellings.filter((word) => this.alarms(word)));
    this.quietSpellings = new Spellings(spellings.filter((word) => !this.alarms(word)));
  }

  plays(role: Role, term: { key: string } | undefined): boolean {
    return term !== undefined && this.roles.get(role)?.has(term.key) === true;
  }

  sensesOf(key: string): Sense[] {
    return this.senses.get(key) ?? [];
  }

  isSpanish(key: string): boolean {
    return this.spanish.has(key);
  }

  /** Whether it is spelled as some list or the dictionary has it. */
  isWord(word: string): boolean {
    return this.listed.has(word) || this.phrases.get(word) !== undefined || this.isEnglish(word);
  }

  /** The word that was meant. Any slip may lead to a material, but only a slight one to another word. */
  respell(word: string): string {
    if (this.isWord(word)) return word;
    const alarming = this.alarmingSpellings.closeTo(word);
    const quiet = this.quietSpellings.closeTo(word).find((meant) => isSlight(word, meant));
    const [slight] = alarming.filter((meant) => isSlight(word, meant));
    const [material] = alarming.filter((meant) => this.phrases.get(meant)?.kind !== 'sign');
    if (slight) return slight;
    if (this.chemicalStem.test(word)) return material ?? word;
    return quiet ?? (material && !this.isSlip(word) ? material : word);
  }

  /** What to make of a word that no list has. A form of a listed word takes that word as its key. */
  guess(word: string): { kind: Kind; key: string } {
    const stems = listStems(word).map((key) => ({ key, kind: this.phrases.get(key)?.kind }));
    if (this.looksChemical(word)) return { kind: 'hazardous', key: word };
    if (stems.some(({ kind }) => kind === 'plain')) return { kind: 'plain', key: word };
    for (const { key, kind } of stems) {
      if (kind && ALARMING.has(kind)) return { kind: 'sign', key };
      if (kind === 'trait' || kind === 'remark') return { kind, key };
    }
    if (stems.some(({ kind }) => kind === 'harmless')) return { kind: 'plain', key: word };
    const isKnown = this.isEnglish(word) || word.endsWith('mente') || this.isCompound(word);
    return { kind: isKnown ? 'ordinary' : 'strange', key: word };
  }

  /** Whether the word is a slip of the finger for a common one: "becuase", "seperate". */
  isSlip(word: string): boolean {
    for (const meant of undoSlips(word)) if (this.commonest.has(meant)) return true;
    return false;
  }

  private isEnglish(word: string): boolean {
    if (this.dictionary.has(word)) return true;
    return !this.chemicalStem.test(word) && listStems(word).some((it) => this.dictionary.has(it));
  }

  hasChemicalStem(word: string): boolean {
    return this.chemicalStem.test(word);
  }

  /** An ending is weak evidence: "Burnside" and "definate" have one. */
  private looksChemical(word: string): boolean {
    if (this.dictionary.has(word)) return false;
    if (this.chemicalStem.test(word)) return true;
    const hasEnding = word.length >= SHORTEST_CHEMICAL && this.chemicalEnding.test(word);
    return hasEnding && !this.isCompound(word, this.commonest) && !this.isSlip(word);
  }

  /** Two innocent words run together: "sandbox", "handcart". */
  private isCompound(word: string, others?: Set<string>): boolean {
    const isInnocent = (part: string) =>
      part.length > 2 &&
      (['plain', 'harmless'].includes(this.phrases.get(part)?.kind ?? '') ||
        (part.length > 3 && others?.has(part)));
    return Array.from(word).some(
      (_, at) => isInnocent(word.slice(0, at)) && isInnocent(word.slice(at)),
    );
  }

  alarms(word: string): boolean {
    const kind = this.phrases.get(word)?.kind;
    return kind !== undefined && ALARMING.has(kind);
  }
}
