import { placeIn } from '../../places/place-in.js';
import type { Addition } from '../../spills/additions.js';
import { folded } from '../../text/language.js';
import { dialable } from '../../text/phone-number.js';

export const QUESTIONS = [
  'what',
  'where',
  'amount',
  'hurt',
  'flowing',
  'drain',
  'responsible',
  'business',
  'callback',
] as const;
export type Question = (typeof QUESTIONS)[number];

export interface Answer {
  speech?: string;
  digits?: string;
  /** The words were cut off, or the transcriber was unsure of them. */
  unclear?: boolean;
  /** Heard while the caller was still speaking. */
  partial?: boolean;
}
export type Answers = Partial<Record<Question, Answer>>;

const MATERIAL_BY_KEY: Partial<Record<string, string>> = {
  1: 'Fuel or oil',
  2: 'Chemical, paint or fumes',
  3: 'Sewage or sewage smell',
};

const UNSURE =
  /\b(not sure|unsure|don'?t know|do not know|no idea|maybe|can'?t tell|no se|no estoy segur|quiza|tal vez)/;
const YES = /\b(yes|yeah|yep|yup|correct|si|claro)\b|^(i am|it is|it has|it did|we are|one)$/;
const NO = /\b(no|nope|not|nobody|none|never|nadie|ninguno|stopped)\b|n't\b|^two$/;
const LONGEST_PLAIN_ANSWER = 5;

export function yesOrNo({ speech = '', digits }: Answer = {}): boolean | null {
  if (digits) return digits === '1' ? true : digits === '2' ? false : null;
  const words = folded(speech)
    .replace(/[.,!?]/g, '')
    .trim();
  if (UNSURE.test(words)) return null;
  if (YES.test(words)) return true;
  // "It won't stop" and "he's not breathing" say no and mean yes. A short no leads, or is plain.
  const isPlainNo =
    /^(no|nope|nobody|none|nadie|not yet|two)\b|^(it|i)\b.*(not|n't)$|^it( has|'s)? stopped$/;
  return NO.test(words) && isPlainNo.test(words) && !/\b(but|pero)\b/.test(words) ? false : null;
}

/** Everything that the caller has said so far, as the fields of a report. */
export function reportFrom(answers: Answers, caller: string | null): Addition {
  const { what, where, amount, hurt, flowing, drain, responsible, business, callback } = answers;
  const keyed = what?.digits && (MATERIAL_BY_KEY[what.digits] ?? 'Not sure');
  const gallons = amount?.digits && /^\d+$/.test(amount.digits) ? `${amount.digits} gallons` : null;
  const remarks = Object.entries({ 'Anyone hurt': hurt, Flowing: flowing, Drain: drain })
    .filter(([, answer]) => saysMore(answer))
    .map(([question, answer]) => `${question}? "${answer?.speech ?? ''}"`);
  return {
    material: what?.speech ?? keyed,
    location: where?.speech ?? placeIn(what?.speech ?? ''),
    amount: amount?.speech ?? gallons,
    description: remarks.join('\n') || null,
    injuries: yesOrNo(hurt),
    stillFlowing: yesOrNo(flowing),
    reachedDrain: yesOrNo(drain),
    role: yesOrNo(responsible) ? 'responsible' : 'witness',
    facilityKind: yesOrNo(business) ? 'commercial' : null,
    reporterPhone: numberIn(callback) ?? caller,
  };
}

/** Words that a plain yes or no would lose are passed on as they were said. */
function saysMore(answer: Answer | undefined): boolean {
  if (!answer?.speech) return false;
  const isShort = answer.speech.split(/\s+/).length <= LONGEST_PLAIN_ANSWER;
  return !isShort || (yesOrNo(answer) === null && !UNSURE.test(folded(answer.speech)));
}

export function numberIn({ speech = '', digits }: Answer = {}): string | null {
  return dialable((digits ?? speech).replace(/\D/g, ''));
}
