export const LANGUAGES = ['en', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Picks one of two wordings. They are written side by side, so neither can go missing. */
export function sayIn(language: Language) {
  return <Words>(en: Words, es: Words): Words => (language === 'es' ? es : en);
}

/** Words for a person, in English alone or in both languages. */
export type Wording = string | Record<Language, string>;

export function translate(message: Wording, language: Language): string {
  return typeof message === 'string' ? message : message[language];
}

/** Lower case, with no accents, for matching what people say and type. */
export function folded(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{Mn}/gu, '')
    .replaceAll('’', "'")
    .toLowerCase();
}

/** Its folded words, with a space around each, so that `includes` finds only whole ones. */
export function spacedWords(text: string): string {
  const words = folded(text).replace(/[^\p{L}\p{N}]+/gu, ' ');
  return ` ${words.trim()} `;
}

/** A list of words in the source, with any white space between them. */
export const wordSet = (text: string) => new Set(text.trim().split(/\s+/));
