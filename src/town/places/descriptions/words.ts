import { folded } from '../../../platform/text/language.js';

export interface Word {
  plain: string;
  capitalized: boolean;
  start: number;
  end: number;
}

export function splitWords(text: string): Word[] {
  return [...text.matchAll(/[\p{L}\p{N}]+(?:['’]\p{L}+)?|[&@/]|[,;!?\n]|\.(?=\s+\p{Lu})/gu)].map(
    ({ 0: typed, index }) => ({
      plain: folded(typed),
      capitalized: /^\p{Lu}\p{Ll}/u.test(typed),
      start: index,
      end: index + typed.length,
    }),
  );
}
