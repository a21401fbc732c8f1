import { spellDate } from '../calendar/spell.js';
import { FieldError } from '../errors/domain-error.js';
import { typedDay } from './typed-date.js';

/** What a step answers, and the section that puts them in that order. */
export interface Earlier {
  on: string;
  what: string;
  cite: string;
}

/** The day on which something was done: today if it is not given, and never before what it answers. */
export function pastDay(
  field: string,
  typed: string | undefined,
  today: string,
  earlier?: Earlier,
) {
  const day = typed === undefined ? today : typedDay(field, typed);
  if (day > today) throw new FieldError(field, 'Enter a day that is not in the future.');
  if (earlier && day < earlier.on) {
    throw new FieldError(
      field,
      `Is before ${earlier.what}, on ${spellDate(earlier.on)} (${earlier.cite}).`,
    );
  }
  return day;
}
