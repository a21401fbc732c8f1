import { z } from 'zod';
import { splitWords, type Word } from '../parsing/words.js';

/** "car/truck leak" stands for "car leak" and "truck leak". */
function expand(entry: string): string[] {
  let phrases = [''];
  for (const choices of entry.trim().split(/\s+/)) {
    phrases = phrases.flatMap((start) => choices.split('/').map((choice) => `${start} ${choice}`));
  }
  // Most are already written as their keys, and there are thousands to read at each start.
  return phrases.map((phrase) =>
    /^( [a-z]{1,200})+$/.test(phrase) ? phrase.slice(1) : toKey(splitWords(phrase)),
  );
}

function toKey(words: Word[]): string {
  return words.map(({ key }) => key).join(' ');
}

const line = z
  .string()
  .transform((text) => text.split(',').flatMap(expand))
  .refine((phrases) => !phrases.includes(''), 'has an empty entry')
  .refine((phrases) => !/[.?]/.test(phrases.join()), 'has punctuation inside an entry');

/** A list in a lexicon file: lines of entries, with commas between them. */
export const phraseList = z.array(line).transform((lines) => lines.flat());

function plural(phrase: string): string {
  if (/[^aeiou]y$/.test(phrase)) return `${phrase.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h)$/.test(phrase) ? `${phrase}es` : `${phrase}s`;
}

/** Phrases of one or more words, each with a meaning. The first meaning given to a phrase stands. */
export class Phrases<Meaning> {
  private readonly meanings = new Map<string, { phrase: string; meaning: Meaning }>();
  private readonly beginnings = new Set<string>();

  constructor(entries: (readonly [string, Meaning])[]) {
    for (const [phrase, meaning] of entries) this.add(phrase, phrase, meaning);
    for (const [phrase, meaning] of entries) {
      // The plural of a very short entry is some other word: "ha", "has".
      if (phrase.length > 2) this.add(plural(phrase), phrase, meaning);
    }
  }

  private add(spelling: string, phrase: string, meaning: Meaning): void {
    if (!this.meanings.has(spelling)) this.meanings.set(spelling, { phrase, meaning });
    for (let at = spelling.indexOf(' '); at >= 0; at = spelling.indexOf(' ', at + 1)) {
      this.beginnings.add(spelling.slice(0, at));
    }
  }

  get(phrase: string): Meaning | undefined {
    return this.meanings.get(phrase)?.meaning;
  }

  longestAt(words: Word[], start: number) {
    let longest: { phrase: string; meaning: Meaning; length: number } | undefined;
    let spelling = '';
    for (let end = start; end < words.length; end++) {
      spelling += `${end > start ? ' ' : ''}${words[end]?.key ?? ''}`;
      const found = this.meanings.get(spelling);
      if (found)
        longest = { phrase: found.phrase, meaning: found.meaning, length: end - start + 1 };
      if (!this.beginnings.has(spelling)) break;
    }
    return longest;
  }
}
