import { folded, type Language } from '../../text/language.js';

export type Meaning =
  | { kind: 'opt-out' | 'opt-in' | 'chatter' | 'report' }
  | { kind: 'ack'; codes: string[]; rest: string };

/** Twilio acts on these itself when they are the whole message. */
const OPT_OUT = /^(stop|stopall|unsubscribe|cancel|end|quit|revoke|optout)$/;
const OPT_IN = /^(start|unstop|yes)$/;

const ACK =
  /^(?:ack|acknowledged?)(?![a-z])((?:[\s#:,&.-]*(?:and )?(?:\d{4}-)?\d{4,9}(?!\d))*)(.*)$/s;

/** What a person, or their phone, says back to an alert without meaning a new spill. */
const SMALL_TALK =
  /^(?:(?:ok|okay|k|y|yes|no|copy|that|roger|received|got it|thanks|thank you|ty|10-4|on it|on my way|omw|en ?route|responding|will do|\d{1,9})\b\W*)*$/;
const REACTION =
  /^(?:liked|loved|disliked|emphasized|questioned|laughed at|reacted .{1,12} to|to) ["“]/;
const DRIVING =
  /^(?:auto-?reply|i'm driving|i am driving|i'm not receiving notifications|sorry, i can't talk)/;

export function meaningOf(text: string): Meaning {
  const words = folded(text.slice(0, 1600)).replace(/^[^\p{L}\p{N}]+|[\s.!]+$/gu, '');
  if (OPT_OUT.test(words)) return { kind: 'opt-out' };
  if (OPT_IN.test(words)) return { kind: 'opt-in' };
  const [, codes, rest = ''] = ACK.exec(words) ?? [];
  if (codes !== undefined) {
    return { kind: 'ack', codes: codes.replace(/\d{4}-(?=\d)/g, '').match(/\d+/g) ?? [], rest };
  }
  const isChatter = [SMALL_TALK, REACTION, DRIVING].some((pattern) => pattern.test(words));
  return { kind: isChatter ? 'chatter' : 'report' };
}

export function languageOf(text: string): Language {
  const spanish = folded(text).match(
    /\b(hay|derrame|calle|aceite|agua|esta|cerca|una?|del|en el|en la|que|gasolina|huele|rio)\b/g,
  );
  return (spanish?.length ?? 0) >= 2 ? 'es' : 'en';
}
