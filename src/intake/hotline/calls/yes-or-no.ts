import { dangersIn } from '../../../alerts/content/dangers.js';
import { folded } from '../../../platform/text/language.js';
import type { Answer, Question } from './questions.js';

export const UNSURE =
  /\b(not sure|unsure|don'?t know|do not know|no idea|maybe|can'?t tell|no se|no estoy segur|quiza|tal vez)/;
const YES = /\b(yes|yeah|yep|yup|correct|si|claro)\b|^(i am|it is|it has|it did|we are|one)$/;
const NO = /\b(no|nope|not|nobody|none|never|nadie|ninguno|stopped)\b|n't\b|^two$/;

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
  return NO.test(words) &&
    isPlainNo.test(words) &&
    !/\b(but|except|besides|other than|apart|only|just me|pero|excepto|menos|salvo|solo)\b/.test(
      words,
    )
    ? false
    : null;
}

const OWNS =
  /\b(i am|i'?m|we are|we'?re|i was) (the |a |its )?(driver|driving|owners?|manager|operator|supervisor|foreman|responsible|in charge)|\b(it is|it'?s|that is|that'?s|it was|from) (mine|ours|(my|our) (?!neighbo|friend|landlord)\w+)|^(my|our) (truck|car|tank|rig|company|business)\b|\b(i|we) (own|spilled|did it)\b|(?<!no )\b(soy (el|la) (chofer|conductora?|duen[oa]|gerente|responsable)|es (mi|mio|mia|nuestr[oa]))\b/;
const DISOWNS =
  /\bnot (mine|ours|my|our|the|responsible)\b|\bno (soy|es)\b|\b(passing|walking|driving) (by|past)\b/;

export const claimsSpill = (words: string) =>
  OWNS.test(folded(words)) && !DISOWNS.test(folded(words));

/** What words say of a question beyond a plain yes or no. "No, it is still going" is a yes. */
const SAID_OUTRIGHT: Partial<Record<Question, (speech: string) => boolean | null>> = {
  hurt: (speech) => dangersIn(speech).injuries,
  flowing: (speech) => dangersIn(speech).stillFlowing,
  drain: (speech) => dangersIn(speech).reachedDrain,
  responsible: (speech) =>
    DISOWNS.test(folded(speech)) ? false : OWNS.test(folded(speech)) || null,
  business: () => null,
  texts: () => null,
};

export const isYesOrNo = (question: Question) => question in SAID_OUTRIGHT;

export function answerTo(question: Question, answer: Answer = {}): boolean | null {
  const speech = answer.digits ? '' : (answer.speech ?? '');
  if (UNSURE.test(folded(speech)) && question !== 'hurt') return null;
  const [outright, plain] = [SAID_OUTRIGHT[question]?.(speech) ?? null, yesOrNo(answer)];
  // "Yes, but it is not my truck" and "I don't know if anyone is hurt" settle nothing.
  if (outright === false && plain === true) return null;
  return /\b(if|whether)\b/.test(folded(speech)) && UNSURE.test(folded(speech))
    ? null
    : (outright ?? plain);
}

export function isUnsure({ digits, speech = '' }: Answer): boolean {
  return digits?.startsWith('*') === true || UNSURE.test(folded(speech));
}

/** A yes or no that was not understood. "Not sure" and star are understood. */
export function needsKeypad(question: Question, answer: Answer): boolean {
  return isYesOrNo(question) && !isUnsure(answer) && answerTo(question, answer) === null;
}
