import { shipped } from '../platform/files/shipped.js';
import { COMMONEST, conjugate, englishWords, EVERYDAY, listStems } from './dictionary.js';
import { type LexiconFiles, readLexiconFiles } from './lexicon-files.js';
import { Phrases } from './phrases.js';
import { isSlight, Spellings } from './spelling.js';

export type Kind =
  | 'hazardous'
  | 'oil'
  | 'sewage'
  | 'danger' // "flammable": hazardous, unless the thing so described is named
  | 'sign'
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

export type Role = keyof LexiconFiles['grammar'];

function entries(phrases: string[], kind: Kind, harmless?: Meaning['harmless']) {
  const meaning: Meaning = { kind, harmless };
  return phrases.map((phrase) => [phrase, meaning] as const);
}

const splitWords = (list: ReturnType<typeof entries>) =>
  list.flatMap(([phrase]) => phrase.split(' '));

export class Lexicon {
  readonly phrases: Phrases<Meaning>;
  readonly unNumbers: LexiconFiles['unNumbers'];
  readonly commonest = new Set(englishWords(COMMONEST));
  private readonly roles: Map<string, Set<string>>;
  private readonly dictionary: Set<string>;
  private readonly listed: Set<string>;
  private readonly chemicalName: RegExp;
  private readonly alarmingSpellings: Spellings;
  private readonly quietSpellings: Spellings;

  static load(folder = shipped('config', 'materials')): Lexicon {
    return new Lexicon(readLexiconFiles(folder));
  }

  private constructor(files: LexiconFiles) {
    const { hazardous, signs, grammar, plain } = files;
    const alarming = [
      ...entries(hazardous.names, 'hazardous'),
      ...entries(files.oil.names, 'oil'),
      ...entries(files.sewage.names, 'sewage'),
      ...entries(hazardous.dangers, 'danger'),
      ...entries(signs.signs, 'sign'),
      ...entries(signs.colors, 'color'),
      ...entries(signs.sources, 'source'),
      ...entries(signs.doubts, 'doubt'),
      ...entries(signs.hedges, 'hedge'),
    ];
    const quiet = [
      ...files.harmless.flatMap((group) => entries(group.names, 'harmless', group)),
      ...entries([...Object.values(grammar).flat(), ...plain.english, ...plain.spanish], 'plain'),
    ];
    const verbs = entries(plain.spanishVerbs.flatMap(conjugate), 'plain');
    // Alarming comes first, so a word listed on both sides pages.
    this.phrases = new Phrases([...alarming, ...quiet, ...verbs]);
    this.unNumbers = files.unNumbers;
    this.roles = new Map(Object.entries(grammar).map(([role, list]) => [role, new Set(list)]));
    this.dictionary = new Set(englishWords(EVERYDAY));
    this.listed = new Set(splitWords([...alarming, ...quiet]));
    this.chemicalName = new RegExp(
      `${hazardous.stems.join('|')}|...(?:${hazardous.endings.join('|')})s?$`,
    );
    const spellings = [...this.listed]
      .flatMap((word) => [word, `${word}s`])
      .filter((word) => this.phrases.get(word));
    this.alarmingSpellings = new Spellings(spellings.filter((word) => this.alarms(word)));
    this.quietSpellings = new Spellings(spellings.filter((word) => !this.alarms(word)));
  }

  plays(role: Role, term: { key: string } | undefined): boolean {
    return term !== undefined && this.roles.get(role)?.has(term.key) === true;
  }

  /** The word that was meant. Any slip may lead to an alarming word, only a slight one to another. */
  respell(word: string): string {
    if (this.listed.has(word) || this.dictionary.has(word) || this.phrases.get(word)) return word;
    const [alarming] = this.alarmingSpellings.closeTo(word);
    const quiet = this.quietSpellings.closeTo(word).find((meant) => isSlight(word, meant));
    if (!alarming) return this.chemicalName.test(word) ? word : (quiet ?? word);
    // Left as typed, a word pages as surely as a sign does, but may still be a name: "Patel", "paste".
    return this.phrases.get(alarming)?.kind === 'sign' && !isSlight(word, alarming)
      ? word
      : alarming;
  }

  /** What to make of a word that no list has. */
  guess(word: string): Kind {
    const isEveryday = this.dictionary.has(word);
    if (!isEveryday && this.chemicalName.test(word)) return 'hazardous';
    const stems = listStems(word);
    const kinds = stems.map((stem) => this.phrases.get(stem)?.kind);
    if (kinds.includes('plain')) return 'plain';
    if (kinds.some((kind) => kind && ALARMING.has(kind))) return 'sign';
    if (kinds.includes('harmless')) return 'plain';
    const isKnown = isEveryday || stems.some((stem) => this.dictionary.has(stem));
    return isKnown || word.endsWith('mente') || this.isCompound(word) ? 'ordinary' : 'strange';
  }

  /** Two innocent words run together: "sandbox", "handcart". */
  private isCompound(word: string): boolean {
    const isInnocent = (part: string) =>
      part.length > 2 && ['plain', 'harmless'].includes(this.phrases.get(part)?.kind ?? '');
    return Array.from(word).some(
      (_, at) => isInnocent(word.slice(0, at)) && isInnocent(word.slice(at)),
    );
  }

  private alarms(word: string): boolean {
    const kind = this.phrases.get(word)?.kind;
    return kind !== undefined && (ALARMING.has(kind) || kind === 'doubt');
  }
}
