import { type Language, translate, type Wording } from '../text/language.js';
import { spellList } from '../text/plain-text.js';

export interface FieldProblem {
  field: string;
  message: Wording;
}

/** Programs rely on these, so none is ever renamed. */
export type ErrorCode =
  | 'invalid_input'
  | 'unauthenticated'
  | 'forbidden'
  | 'not_found'
  | 'conflict'
  | 'gone'
  | 'too_large'
  | 'unsupported_encoding'
  | 'rate_limited'
  | 'upstream_failed'
  | 'unavailable';

/** Something that cannot be done, with words fit to show the person who asked for it. */
export abstract class DomainError extends Error {
  abstract readonly code: ErrorCode;
  readonly detail: Wording;
  readonly errors: FieldProblem[];

  constructor(reason: Wording | FieldProblem[]) {
    const detail = Array.isArray(reason) ? summarize(reason) : reason;
    super(translate(detail, 'en'));
    this.detail = detail;
    this.errors = Array.isArray(reason) ? reason : [];
  }
}

/** The fields' names are the API's, so only the English has them. */
function summarize(errors: FieldProblem[]): Wording {
  const en = errors.map(({ field, message }) => `${field}: ${translate(message, 'en')}`).join(' ');
  if (errors.some(({ message }) => typeof message === 'string')) return en;
  return { en, es: errors.map(({ message }) => translate(message, 'es')).join(' ') };
}

export function translateProblems(errors: FieldProblem[], language: Language) {
  return errors.map(({ field, message }) => ({ field, message: translate(message, language) }));
}

export class InvalidInputError extends DomainError {
  readonly code = 'invalid_input';
}

export class FieldError extends InvalidInputError {
  constructor(field: string, message: Wording) {
    super([{ field, message }]);
  }
}

export class UnauthenticatedError extends DomainError {
  readonly code = 'unauthenticated';
}

/** A person who opens a page is led to sign in, and then back to `next`. */
export class SignInFirstError extends UnauthenticatedError {
  constructor(readonly query: { next: string; unsent?: 'yes' }) {
    super('Sign in first.');
  }
}

export class ForbiddenError extends DomainError {
  readonly code = 'forbidden';
}

export class NotFoundError extends DomainError {
  readonly code = 'not_found';
}

/** The request is sound, but the record's present state does not allow it. */
export class ConflictError extends DomainError {
  readonly code = 'conflict';
}

/** Something that must be entered first, and the staff page on which it is. */
export interface Lack {
  what: string;
  page: string;
}

export class LackingError extends ConflictError {
  constructor(readonly missing: Lack[]) {
    super(`First enter ${spellList(missing.map(({ what }) => what))}.`);
  }
}

/** It was here once, and has expired or been disposed of. */
export class GoneError extends DomainError {
  readonly code = 'gone';
}

export class TooLargeError extends DomainError {
  readonly code = 'too_large';
}

export class UnsupportedEncodingError extends DomainError {
  readonly code = 'unsupported_encoding';
}

export class RateLimitError extends DomainError {
  readonly code = 'rate_limited';

  constructor(
    reason: Wording,
    readonly retryAfterSeconds?: number,
  ) {
    super(reason);
  }
}

/** Another service, on which this one relies, did not answer. */
export class UpstreamError extends DomainError {
  readonly code = 'upstream_failed';
}

export class UnavailableError extends DomainError {
  readonly code = 'unavailable';
}
