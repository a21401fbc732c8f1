// Tells which answers on a page have changed since that page was last sent. A report's own values
// cannot tell that, because another page, or staff, may have changed them in between.
import { sha256 } from '../../platform/text/secrets.js';
import { ANSWER_NAMES, type AnswerName } from '../../spills/reports/answers.js';

type Digests = Record<string, string>;

/** Salted with the page's key, which is never stored, so that no erased number can be recovered. */
export function digestAnswers(key: string, typed: Partial<Record<AnswerName, unknown>>): Digests {
  const given = ANSWER_NAMES.filter((name) => typed[name] != null);
  return Object.fromEntries(
    given.map((name) => [name, sha256(JSON.stringify([key, name, typed[name]])).slice(0, 16)]),
  );
}

export function findChanged(now: Digests | null | undefined, before: Digests | null): AnswerName[] {
  return ANSWER_NAMES.filter((name) => now?.[name] !== before?.[name]);
}

export function pickDigests(digests: Digests | null | undefined, names: AnswerName[]): Digests {
  return Object.fromEntries(names.map((name) => [name, digests?.[name]])) as Digests;
}
