const SHORTEST = 5;
const LONGEST = 30;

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
