const SHORTEST = 5;
const LONGEST = 30;
const VOWELS = 'aeiou';

function withOneLetterDropped(word: string): string[] {
  return Array.from(word, (_, at) => word.slice(0, at) + word.slice(at + 1));
}

/**
 * Finds the words within a slip of the finger: a letter added, dropped, changed or moved.
 * Two such words become equal when at most one letter is dropped from each, so a search costs the
 * same however many words are known.
 */
export class Spellings {
  private readonly near = new Map<string, string[]>();

  constructor(words: Iterable<string>) {
    for (const word of new Set(words)) {
      if (word.length < SHORTEST) continue;
      for (const form of [word, ...withOneLetterDropped(word)]) {
        const others = this.near.get(form);
        if (others) others.push(word);
        else this.near.set(form, [word]);
      }
    }
  }

  closeTo(typed: string): string[] {
    if (typed.length < SHORTEST || typed.length > LONGEST) return [];
    return [typed, ...withOneLetterDropped(typed)]
      .flatMap((form) => this.near.get(form) ?? [])
      .filter((word) => word[0] === typed[0]);
  }
}

const consonants = (word: string) => word.match(/[^aeiou]/g)?.sort() ?? [];

/** "Nieghbor" and "clipings" are slight slips. "Waterx" is not, nor is "boric" for "brick". */
export function isSlight(typed: string, word: string): boolean {
  if (typed.length === word.length) return consonants(typed).join() === consonants(word).join();
  return consonants(typed).every((letter) => word.includes(letter));
}

/** What a word may be a slight slip for: two letters swapped, one too many or too few, a wrong vowel. */
export function* undoSlips(typed: string): Generator<string> {
  if (typed.length < SHORTEST || typed.length > LONGEST) return;
  for (let at = 1; at <= typed.length; at++) {
    const [head, letter, tail] = [typed.slice(0, at), typed.charAt(at), typed.slice(at + 1)];
    yield head + tail.charAt(0) + letter + tail.slice(1);
    if (VOWELS.includes(letter) || head.endsWith(letter)) yield head + tail;
    for (const added of head.slice(-1) + VOWELS) yield head + added + letter + tail;
    if (letter && VOWELS.includes(letter)) for (const vowel of VOWELS) yield head + vowel + tail;
  }
}
