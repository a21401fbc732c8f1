import { tellsOfHarm } from '../../../alerts/content/dangers.js';
import { folded } from '../../../platform/text/language.js';
import { withoutEchoes } from './echoes.js';
import { afterReaction } from './reactions.js';

/** The kinds of text that tell of no spill. */
export type Aside = 'reaction' | 'auto-reply' | 'thanks' | 'help';

export interface OwnWords {
  /** What the sender wrote, without any reaction or message of Spillway's. Empty for an aside. */
  words: string;
  /** Set where the whole text is an aside, and so should page nobody. */
  aside: Aside | null;
}

const phrases = (...patterns: string[]) => new RegExp(`\\b(?:${patterns.join('|')})\\b`, 'g');

/** Google Messages marks its reactions with these. */
const INVISIBLE = /[\u200b\u200c\u200e\u200f\u2060\ufeff]/g;

/** "HELP!!!" and "help me" are cries, and are taken as reports. */
const HELP =
  /^(?:[¡¿]?(?:help|info|ayuda|informacion|hi|hello|hey|hola|wrong (?:number|person)|who(?: is|'?s) this|who are you|numero equivocado|quien (?:es|eres|habla)) ?[.!?]?|[¿?]+)$/;

const THANKS = phrases(
  '(?:many )?(?:thank ?(?:you|u)|thanks?|thx|thnx|thanx|tnx|ty|tysm)(?: (?:so|very) much| a lot| again| all| guys| anyway)*(?: for (?:(?:the|your|all your) (?:quick |fast )?(?:help|update|info|response|reply)|letting me know|coming|helping|responding))?',
  "(?:i |much )?appreciated?(?: it)?|you'?re welcome|no problem|you too|have a (?:good|great|nice) (?:day|night|one)",
  'o?k+|okay|okey|alright|all right|got it|sounds good|will do|understood|noted|received|(?:copy|roger)(?: that)?|10-4',
  'good ?bye|bye|good night|great|good|perfect|cool|awesome|cheers',
  '(?:muchas |muchisimas |mil )?gracias(?: por (?:(?:su|tu|la) (?:ayuda|respuesta|atencion)|todo|avisar|venir))?',
  '(?:esta |muy )?bien|muy amable|de acuerdo|de nada|entendido|enterad[oa]|recibido|perfecto|listo|vale|bueno|adios|buen dia',
);

/** Whole phrases only, since "I'm driving behind a leaking tanker" is a report. */
const AUTO_REPLY = phrases(
  "(?:sorry,? )?(?:(?:i'?m|i am) )?(?:currently )?driving(?: right now| now| at the moment)?(?: with (?:do not disturb(?: while driving)?|(?:driving )?focus)(?: turned)? on)?(?: and(?: can'?t (?:respond|answer))?)?",
  "i'?ll see your message when i get where i'?m going|i'?m not receiving notifications",
  'if this is urgent,? reply \\W?urgent\\W? to send a notification through with your original message',
  "(?:sorry,? )?(?:i )?(?:can'?t|cannot|am unable to) (?:talk|text|reply)(?: right now| now| at the moment)?(?: and)?",
  "(?:i'?ll|i will|will) (?:get back to you|call you(?: back)?|text you(?: back)?|reply|respond)(?: later| soon| shortly| as soon as (?:i can|possible)| when i (?:can|arrive|stop|get there|am done|'?m done))?",
  "(?:i'?m|i am) (?:currently )?(?:in a meeting|out of (?:the )?office)(?: right now)?(?: and)?",
  '(?:this is an )?auto(?:matic|mated)?[- ]?message|mensaje automatico',
  'sent from (?:my (?:car|iphone|phone|android|galaxy)|android auto)',
  'this (?:number|line|mailbox) (?:is not monitored|(?:does not|cannot) (?:accept|receive) (?:texts|text messages|sms))',
  '(?:lo siento,? )?estoy (?:conduciendo|manejando)(?: ahora| en este momento)?(?: (?:con|y tengo)(?: activado)? (?:el |la )?(?:modo |funcion )?(?:de )?["“]?(?:no molestar(?: al (?:conducir|manejar))?|enfoque|concentracion|conduccion)["”]?(?: activad[oa])?)?(?: y)?',
  '(?:vere|leere) (?:tu|su|el) mensaje (?:cuando|en cuanto) llegue(?: a mi destino)?|no (?:estoy recibiendo|recibo) notificaciones',
  'si es urgente,? (?:responde|responda|contesta) \\W?urgente\\W? para enviar(?:me)? una notificacion (?:junto )?con (?:tu|su|el) mensaje original',
  '(?:ahora )?no puedo (?:hablar|contestar)(?: ahora| en este momento)?|te (?:llamo|escribo|respondo) (?:luego|mas tarde)',
);

/**
 * A machine's own label. The words after it are its owner's standing message. An "automated message"
 * is no reply, and may come from a tank's alarm.
 */
const LABELED =
  /^\W*(?:this is an )?(?:auto(?:matic|mated)?[- ]?(?:reply|response)|respuesta automatica)\b/;
const RELEASE = /\b(?:spill(?:ed|ing)|leak(?:ed|ing)?|overflow(?:ed|ing)?|derram\w+|fuga)\b/;

/** A person who cannot write may send one of these. */
const ALARMING_EMOJI = /[🔥💥☠💀☣☢⚠🆘🚨🚒🚑⛽🛢🤢🤮💩🤕🩸😵🧯🧪]/u;

const saysNothing = (text: string) => !/[\p{L}\p{N}]/u.test(text) && !ALARMING_EMOJI.test(text);

/** Separates what a person wrote from what their phone wrote. A blank text is no aside. */
export function readOwnWords(text: string): OwnWords {
  const whole = text.replace(INVISIBLE, '').trim();
  const unquoted = afterReaction(whole);
  const rest = withoutEchoes(unquoted ?? whole);
  const words = rest === whole ? whole : rest.replace(/^[\s.,:;>"“”-]+/, '').trim();
  if (whole && !words) return { words, aside: unquoted === null ? 'auto-reply' : 'reaction' };
  const aside = words ? findAside(folded(words).replace(/\s+/g, ' ')) : null;
  return { words: aside ? '' : words, aside };
}

function findAside(words: string): Aside | null {
  if (HELP.test(words)) return 'help';
  if (/^[\s!¡]+$/.test(words)) return null;
  if (saysNothing(words.replace(THANKS, ''))) return 'thanks';
  if (LABELED.test(words) && !RELEASE.test(words) && !tellsOfHarm(words)) return 'auto-reply';
  return saysNothing(words.replace(AUTO_REPLY, '').replace(THANKS, '')) ? 'auto-reply' : null;
}
