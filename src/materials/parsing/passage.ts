import { withoutDenied } from './negation.js';
import type { Lexicon, Role } from '../lexicon/lexicon.js';
import { withoutChemicalEndings, withoutNames } from './proper-names.js';
import { withoutFears, withoutInnocentSenses } from './word-senses.js';
import { placesFrom, readTerms, type Term } from './terms.js';

const REACH = 4;
const SENTENCE_REACH = 20;
/** So many terms at the start of a description are taken to be about the material named before it. */
const LONGEST_REMARK = 12;

/** A description is read for its sense. In the other fields, each word is taken at its worst. */
const FOR_PROSE = [withoutChemicalEndings, withoutInnocentSenses, withoutFears];
const OWN_SUBJECTS = ['drains', 'waterworks', 'nuisances'] as const;
const FLUID_ROLES = ['fluids', 'releases', 'leaks'] as const;

/** Water, mud and white powders can carry anything, and many things look like them. */
export const canDisguise = (term: Term | undefined) =>
  ['usual', 'low'].includes(term?.harmless?.trust ?? '');

/** One field of a report, read into terms, with ways to ask what stands around a term. */
export class Passage {
  readonly terms: Term[];
  /** The harmless things that are told of, and are not just the setting. */
  readonly harmless: Term[];
  /** One term for each kind of harmless thing that the report's material field names. */
  readonly named: Term[];
  /** Whether this field or the material names something that can be mistaken. */
  readonly isMistakable: boolean;
  /** The terms before this place speak of the material itself. */
  private readonly remarkEnds: number;
  private flowsUnnamed?: boolean;

  constructor(
    readonly lexicon: Lexicon,
    readonly field: 'material' | 'description' | 'quantity',
    text: string | null | undefined,
    material?: Passage,
  ) {
    this.named = [...new Map(material?.harmless.map((term) => [term.harmless, term])).values()];
    const read = readTerms(lexicon, text ?? '', field === 'quantity');
    const said = withoutDenied(lexicon, withoutNames(lexicon, read));
    const isProse = field === 'description';
    this.terms = isProse ? FOR_PROSE.reduce((terms, step) => step(lexicon, terms), said) : said;
    this.remarkEnds = isProse ? this.countRemark() : Infinity;
    this.harmless = this.terms.filter(
      (_, at) => this.isHarmless(at) && !(this.plays('surroundings', at) && this.isDefinite(at)),
    );
    this.isMistakable = [...this.named, ...this.harmless].some(canDisguise);
  }

  /** The harmless things that say what was released, as "rain" and "mosquitoes" do not. */
  get released(): Term[] {
    return this.harmless.filter((term) => term.harmless?.trust !== 'none');
  }

  /** Whether something flows in a sentence that tells of no water, mud or rain. */
  get hasUnnamedFlow(): boolean {
    const isExplained = (at: number) => this.explainsRelease(at) || this.plays('nuisances', at);
    return (this.flowsUnnamed ??= this.terms.some(
      (_, at) => this.plays('flows', at) && !this.sentenceAround(at).some(isExplained),
    ));
  }

  /** The terms whose places pass a test. */
  where(test: (at: number, term: Term) => boolean): Term[] {
    return this.terms.filter((term, at) => test(at, term));
  }

  /** Beyond either end of the text there is a full stop. */
  keyAt(at: number): string {
    return this.terms[at]?.key ?? '.';
  }

  isIt(at: number): boolean {
    return ['it', 'its'].includes(this.keyAt(at));
  }

  isRemark(at: number): boolean {
    return at < this.remarkEnds;
  }

  /** In "leaking onto the grass", the harmless word is only the setting. */
  isHarmless(at: number): boolean {
    return this.terms[at]?.harmless !== undefined && !this.follows('settings', at);
  }

  /** Something harmless that could be what was released, or a meter or hydrant that it came from. */
  explainsRelease(at: number): boolean {
    return this.isHarmless(at) || this.plays('waterworks', at);
  }

  /** The places that "it" may refer to, in this sentence and the last. */
  earlierThan(at: number): number[] {
    return [...this.sentenceFrom(at, -1), ...this.sentenceBefore(at)];
  }

  /** A liquid, a powder, or a word for where one lies or how it moves. */
  isFluid(at: number): boolean {
    return canDisguise(this.terms[at]) || this.playsAny(FLUID_ROLES, at);
  }

  /** Whether a fall or a loss is told of since the last person was: "I dropped my badge down". */
  followsMishap(at: number): boolean {
    const nearest = [at, ...this.sentenceFrom(at, -1)].find((place) =>
      this.playsAny(['mishaps', 'beings'], place),
    );
    return nearest !== undefined && this.plays('mishaps', nearest);
  }

  /** A description that opens with a drain or a hydrant has a subject of its own, and is no remark. */
  private countRemark(): number {
    const opening = this.sentenceFrom(-1, 1, LONGEST_REMARK);
    const isOwnSubject = (at: number) =>
      this.playsAny(OWN_SUBJECTS, at) && !this.follows('settings', at);
    return this.named.length === 0 || opening.some(isOwnSubject) ? 0 : opening.length;
  }

  private isDefinite(at: number): boolean {
    return ['the', 'el'].includes(this.keyAt(at - 1));
  }

  plays(role: Role, at: number): boolean {
    return this.lexicon.plays(role, this.terms[at]);
  }

  playsAny(roles: readonly Role[], at: number): boolean {
    return roles.some((role) => this.plays(role, at));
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
  sentenceAround(from: number, reach = SENTENCE_REACH): number[] {
    return [...placesFrom(this.terms, from, -1, reach), ...placesFrom(this.terms, from, 1, reach)];
  }

  /** The same on one side only, nearest first. */
  sentenceFrom(from: number, step: 1 | -1, reach = SENTENCE_REACH): number[] {
    return placesFrom(this.terms, from, step, reach);
  }

  /** The places of the sentence before the one that a term is in. */
  sentenceBefore(from: number): number[] {
    return this.sentenceFrom((this.sentenceFrom(from, -1).at(-1) ?? from) - 1, -1);
  }

  hasObject(verb: number): boolean {
    return this.phraseBeside(verb, 1).some(({ key }) => !key.endsWith('ly'));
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
