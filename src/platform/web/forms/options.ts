import { capitalized } from '../../text/plain-text.js';
import type { Option } from './form.js';

export const YES_OR_NO: Option[] = [
  ['true', 'Yes'],
  ['false', 'No'],
];
export const YES_NO_OR_UNKNOWN: Option[] = [['', 'Not known'], ...YES_OR_NO];

export const named = (id: string) =>
  capitalized(id.replace(/[_-]/g, ' ')).replace(/^(Api|Sms)$/, (s) => s.toUpperCase());

/** Records to choose among. With `none`, the first option is that, and stands for no value. */
export function byName(records: { id: string; name: string }[], none?: string): Option[] {
  const options = records.map(({ id, name }): Option => [id, name]);
  return none ? [['', none], ...options] : options;
}

/** With `none`, the first option is that, and stands for no value. */
export function toOptions(ids: readonly string[], none?: string): Option[] {
  return [...(none ? [['', none] as const] : []), ...ids.map((id) => [id, named(id)] as const)];
}
