import type { LexiconFiles } from './lexicon-files.js';
import { Phrases } from './phrases.js';
import { isSlight, Spellings } from './spelling.js';

type File = LexiconFiles['substances'];
/** What a name means. */
export type Reading = File['groups'][number];
export type Cue = Exclude<keyof File, 'names' | 'groups'>;

/** Where two chemicals' names differ by a letter: chloride and chlorine, hexene and hexane. */
const ENDING = /(?:[aeiy]ne|[ia]te|ide|one|ol|al|yl|ic|ous)$/;

const asPhrases = (list: string[]) => new Phrases(list.map((phrase) => [phrase, true] as const));

/** The names in substances.yaml, and the words that bear on them. */
export class SubstanceNames {
  readonly phrases: Phrases<Reading[]>;
  readonly cues: Record<Cue, Phrases<true>>;
  private readonly words: Set<string>;
  private readonly spellings: Spellings;

  constructor({ names, groups, ...cues }: File) {
    const single = Object.entries(names).map(([number, names]): Reading => ({
      names,
      numbers: [number],
      certain: true,
    }));
    const readings = new Map<string, Reading[]>();
    for (const reading of [...single, ...groups]) {
      for (const name of reading.names)
        readings.set(name, [...(readings.get(name) ?? []), reading]);
    }
    this.phrases = new Phrases([...readings]);
    this.cues = Object.fromEntries(
      Object.entries(cues).map(([cue, list]) => [cue, asPhrases(list)]),
    ) as typeof this.cues;
    this.words = new Set([...readings.keys()].flatMap((name) => name.split(' ')));
    this.spellings = new Spellings(this.words);
  }

  /** The word of a name that was meant. A slip never turns one chemical into another. */
  respell(typed: string): string {
    if (this.words.has(typed) || this.words.has(typed.replace(/s$/, ''))) return typed;
    const ending = ENDING.exec(typed)?.[0];
    const close = [...new Set(this.spellings.closeTo(typed))].filter(
      (word) =>
        (!ending || word.endsWith(ending) || !ENDING.test(word)) &&
        word.includes('meth') === typed.includes('meth'),
    );
    return close.find((word) => isSlight(typed, word)) ?? close[0] ?? typed;
  }
}
