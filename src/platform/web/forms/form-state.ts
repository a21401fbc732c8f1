import type { FieldProblem } from '../../errors/domain-error.js';
import type { Wording } from '../../text/language.js';

export type FormValues = Record<string, unknown>;

/** What was typed and what was wrong with it, so that a refused form loses nothing. */
export interface FormState {
  values: FormValues;
  errors: FieldProblem[];
  /** Why the form was refused, when no one field is to blame. */
  problem?: Wording;
  /** Keeps ids apart where a page has several forms. */
  prefix?: string;
}
