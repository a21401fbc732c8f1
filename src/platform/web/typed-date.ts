import { readDate } from '../calendar/typed.js';
import { Refusal } from './refusal.js';

/** A civil date, as YYYY-MM-DD, from a field. */
export function typedDay(field: string, typed: string): string {
  const result = readDate(typed);
  if ('date' in result) return result.date;
  throw Refusal.ofField(field, `This ${result.problem}.`);
}
