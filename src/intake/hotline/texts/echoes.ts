import { KIND_OF_SPILL } from '../../../alerts/content/alert-content.js';
import { CANNOT_ANSWER_IN_BRIEF } from '../../../alerts/messages/context.js';
import { literal } from '../../../platform/text/details.js';
import { LANGUAGES } from '../../../platform/text/language.js';
import { forTexting, OPT_OUT_NOTICE } from '../../../platform/text/texting.js';
import { HELD_FRAME } from '../../outage/held-status.js';
import { WORDS } from '../calls/words.js';
import { CANNOT_RECORD, NOT_AN_ANSWER, NOT_TAKEN, NOTHING_TO_ANSWER, REPLIES } from './replies.js';

const BLANK = '_';

const asTexted = (words: string) => literal(forTexting(words));

const REPLY_PATTERNS = [
  ...LANGUAGES.flatMap((language) => [
    WORDS[language].receipt(BLANK, BLANK, BLANK),
    OPT_OUT_NOTICE[language],
    ...Object.values(REPLIES[language]).map((reply) =>
      typeof reply === 'string' ? reply : reply(BLANK, BLANK, BLANK),
    ),
  ]),
  NOT_TAKEN,
  NOT_AN_ANSWER,
  NOTHING_TO_ANSWER,
  CANNOT_RECORD,
].map((words) => asTexted(words).replaceAll(BLANK, String.raw`(?<!\S)\S+(?: [A-Z]\w+)??`));

const HELD = LANGUAGES.map((language) => HELD_FRAME[language].map(asTexted).join('.{0,320}?'));

const ALERT = [
  String.raw`(?:(?:URGENT )?\b[A-Z]\w+ (?:large )?(?:${Object.values(KIND_OF_SPILL).join('|')})|UPDATE \d+):`,
  String.raw`.{0,320}?(?:Reply ACK \d+ (?:or open \S+|to answer for all\.)|Still active: \S+|${asTexted(CANNOT_ANSWER_IN_BRIEF)})`,
].join('');

const HOW_TO_ANSWER = String.raw`(?:\d{1,4} alerts are open\. Which\? )?Reply ACK \d+ for [^.\n]{1,200}\.+`;

const ECHO = new RegExp([...REPLY_PATTERNS, ...HELD, ALERT, HOW_TO_ANSWER].join('|'), 'g');

/** Takes out Spillway's own messages, where a person has pasted one or a machine has sent it back. */
export function withoutEchoes(text: string): string {
  return text.replace(ECHO, '');
}
