import { FieldError, NotFoundError } from '../../platform/errors/domain-error.js';
import { clip } from '../../platform/text/plain-text.js';
import type { Option } from '../../platform/web/forms/form.js';
import { choicesIn } from '../reports/form/choices.js';

/** Clients cache the service and its attributes until this changes. */
export const CHANGESET = '2026-12-31T00:00:00Z';

/** There is only one, so that the reporter's words decide who is paged and a menu never does. */
export const SERVICE = {
  service_code: 'spill',
  service_name: 'Spill or dumping',
  description:
    'Fuel, chemicals, sewage, suds or anything else on its way to a storm drain or stream. ' +
    'If anyone is in danger, call 911 first.',
  metadata: true,
  type: 'realtime',
  keywords: 'spill,dumping,oil,sheen,sewage,chemical,storm drain,illicit discharge',
  group: 'Stormwater',
};

const { looksLike, yesOrNo } = choicesIn('en');
const toKey = (words: string) => words.toLowerCase().replace(/\W+/g, '_');

const QUESTIONS: [code: string, question: string, options?: Option[]][] = [
  ['looks_like', 'What does it look like?', looksLike],
  ['material', 'What was spilled, if you know?'],
  ['quantity', 'About how much?'],
  ['injuries', 'Is anyone hurt?', yesOrNo],
  ['still_flowing', 'Is it still flowing?', yesOrNo],
  ['reached_drain', 'Has it reached a drain or water?', yesOrNo],
];

export const ATTRIBUTES = QUESTIONS.map(([code, description, options], index) => ({
  variable: true,
  code,
  datatype: options ? 'singlevaluelist' : 'string',
  required: false,
  datatype_description: options ? 'Choose one, or leave it out.' : 'A few words.',
  order: index + 1,
  description,
  values: (options ?? []).map(([value, name]) => ({ key: toKey(value), name })),
}));

/** A key that is not on the list is passed on as it came. */
export function readLooksLike(key: string | undefined): string | undefined {
  return looksLike.find(([words]) => toKey(words) === key)?.[0] ?? key;
}

export function requireService(code: string | undefined): void {
  if (!code) throw new FieldError('service_code', `Is missing. Send ${SERVICE.service_code}.`);
  if (code.toLowerCase() === SERVICE.service_code) return;
  throw new NotFoundError(`service_code: "${clip(code, 60)}" is not in the list of services.`);
}
