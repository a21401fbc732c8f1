import { withoutDenied } from './denials.js';
import type { Lexicon, Role } from './lexicon.js';
import { withoutNames } from './names.js';
import { readTerms, type Term } from './terms.js';

const REACH = 4;
const SENTENCE_REACH = 20;

/** One field of a report, read into terms, with ways to ask what stands around a term. */
export class Passage {
  readonly terms: Term[];

  constructor(
    private readonly lexicon: Lexicon,
    readonly field: 'material' | 'description' | 'quantity',
    text: string | null | undefined,
  ) {
    this.terms = withoutDenied(lexicon, withoutNames(lexicon, readTerms(lexicon, text ?? '')));
  }

  plays(role: Role, at: number): boolean {
    return this.lexicon.plays(role, this.terms[at]);
  }

  /** Whether the term only describes the harmless thing after it: "cedar mulch", "draft beer". */
  describesHarmless(at: number): boolean {
    const trust = this.terms[at + 1]?.harmless?.trust;
    const isCommon = this.lexicon.commonest.has(this.terms[at]?.key ?? '');
    return trust === 'high' || (trust === 'usual' && isCommon);
  }

  /** The place of the nearest term in one direction that is not of the given role. */
  skipping(role: Role, from: number, step: 1 | -1): number {
    let at = from + step;
    while (Math.abs(at - from) < REACH && this.plays(role, at)) at += step;
    return at;
  }

  /** Whether the term comes after such a word, as "grass" comes after "onto" in "onto the grass". */
  follows(role: Role, at: number): boolean {
    return this.plays(role, this.skipping('determiners', at, -1));
  }

  /** The places of the terms in the same sentence, as far as a long one reaches. */
  sentenceAround(from: number): number[] {
    return [-1, 1].flatMap((step) => {
      const places: number[] = [];
      for (let at = from + step; places.length < SENTENCE_REACH; at += step) {
        if ((this.terms[at]?.key ?? '.') === '.') break;
        places.push(at);
      }
      return places;
    });
  }

  /** The run of content words next to a place, as far as a pause or a function word. */
  phraseBeside(from: number, step: 1 | -1): Term[] {
    const phrase: Term[] = [];
    let at = step === 1 ? this.skipping('determiners', from, 1) : from - 1;
    for (; phrase.length < REACH; at += step) {
      const term = this.terms[at];
      if (!term || term.kind === 'pause' || this.plays('functionWords', at)) break;
      phrase.push(term);
    }
    return phrase;
  }
}
