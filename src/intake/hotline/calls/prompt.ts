import type { Language } from '../../../platform/text/language.js';
import type { Question } from './questions.js';

export interface Speech {
  text: string;
  language: Language;
}

/** Where a call stands. It travels in the address, so a repeated request gets the same reply. */
export interface Turn {
  /** `staffed` is the offer of a person at the end, and `limit` a caller who is past their limit. */
  question: Question | 'staffed' | 'limit';
  language: Language;
  /** How many times running the caller has said nothing. */
  silences: number;
  /** The answer was not understood, and is asked for once more by key. */
  keypad?: boolean;
  /** The code of the site that the caller was asked about, in place of a plain "where". */
  site?: string;
}

/** What the hotline does next, whether on a real call or on the practice page. */
export interface Prompt {
  /** Said whole, before anything can interrupt. */
  say: Speech[];
  ask?: { say: Speech[]; turn: Turn };
  record?: boolean;
  /** The call comes back to `turn` unless a person takes it. They are told which `town` is calling. */
  dial?: { number: string; town: string; turn: Turn };
}

export function buildTurn({
  question,
  language,
  silences,
  keypad,
  site,
}: Record<string, unknown>): Turn {
  return {
    question: question as Turn['question'],
    language: language === 'es' ? 'es' : 'en',
    silences: Number(silences) || 0,
    keypad: keypad === 'true',
    site: typeof site === 'string' ? site : undefined,
  };
}

/** What `buildTurn` reads. */
export function turnFields({ question, language, silences, keypad = false, site }: Turn) {
  return {
    question,
    language,
    silences: String(silences),
    keypad: String(keypad),
    ...(site && { site }),
  };
}

export const inLanguage = (language: Language, ...texts: (string | false | null | undefined)[]) =>
  texts.flatMap((text): Speech[] => (text ? [{ text, language }] : []));
