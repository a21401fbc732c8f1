import { readDate } from '../calendar/typed.js';
import { FieldError } from '../errors/domain-error.js';

/** A civil date, as YYYY-MM-DD, from a field. */
export function typedDay(field: string, typed: string): string {
  const result = readDate(typed);
  if ('date' in result) return result.date;
  throw new FieldError(field, `This ${result.problem}.`);
}
