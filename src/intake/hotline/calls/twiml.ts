import twilio from 'twilio';
import { withRetries } from '../../../platform/outbox/twilio/paths.js';
import { VOICES } from '../../../platform/outbox/twilio/voices.js';
import type { Settings } from '../../../platform/settings/settings.js';
import { type Prompt, type Speech, type Turn, turnFields } from './prompt.js';
import { takesNumber } from './questions.js';

type VoiceResponse = InstanceType<typeof twilio.twiml.VoiceResponse>;
type GatherOptions = NonNullable<Parameters<VoiceResponse['gather']>[0]>;

const MATERIALS =
  'diesel, gasoline, heating oil, hydraulic fluid, antifreeze, sewage, sheen, storm drain'.split(
    ', ',
  );
/** Twilio takes 500 hints of 100 characters each (its warning 13330). */
const MOST_HINTS = 500;
const USABLE_HINT = /^[\p{L}\d' -]{1,100}$/u;
/** The whole script must stay small, whatever a layer calls its streets. */
const LONGEST_HINTS = 20_000;

/** Twilio adds up to five seconds. */
const SECONDS_OF_RINGING = 15;

const queryFor = (turn: Turn) => `?${new URLSearchParams(turnFields(turn)).toString()}`;

/** `asks` is how often the staffed line has been asked to take the call. */
export function screeningUrl(
  settings: Settings,
  { town, language, asks }: { town: string; language: string; asks: number },
): string {
  const query = new URLSearchParams({ town, language, asks: String(asks) });
  return withRetries(settings.link(`/twilio/voice/screen?${query.toString()}`));
}

interface Call {
  /** With none, the staffed line sees the caller's own number. */
  callerId?: string;
  /** The town's streets as they are said, the most useful first. */
  streets?: string[];
}

export function toTwiml(
  prompt: Prompt,
  settings: Settings,
  { callerId, streets = [] }: Call = {},
): string {
  const { say, ask, record, dial } = prompt;
  const script = new twilio.twiml.VoiceResponse();
  const speak = (speaker: Pick<VoiceResponse, 'say'>, speeches: Speech[]) => {
    for (const { text, language } of speeches) speaker.say(VOICES[language], text);
  };
  speak(script, say);
  // Massachusetts requires that a caller is told first.
  if (record) {
    script.start().recording({ recordingStatusCallback: settings.link('/twilio/voice/recording') });
  }
  if (ask) speak(script.gather(gatherFor(ask.turn, settings, streets)), ask.say);
  if (dial) {
    // With no action, a busy or unanswered line would end the call in silence.
    const action = withRetries(settings.link(`/twilio/voice/dialed${queryFor(dial.turn)}`));
    const url = screeningUrl(settings, { town: dial.town, language: dial.turn.language, asks: 0 });
    script
      // `answerOnBridge` keeps the caller hearing it ring while the other end is asked.
      .dial({
        action,
        answerOnBridge: true,
        timeout: SECONDS_OF_RINGING,
        ...(callerId && { callerId }),
      })
      .number({ url }, dial.number);
  }
  return script.toString();
}

function gatherFor(turn: Turn, settings: Settings, streets: string[]): GatherOptions {
  const { question, language, keypad } = turn;
  const query = queryFor(turn);
  const describes = question === 'what' || question === 'where';
  // Callers often say where it is along with what it is.
  const materials = question === 'what' && language === 'en' ? MATERIALS : [];
  const hints = describes && listHints([...materials, ...streets]);
  return {
    action: withRetries(settings.link(`/twilio/voice/answer${query}`)),
    actionOnEmptyResult: true,
    input: keypad ? ['dtmf'] : ['dtmf', 'speech'],
    language: VOICES[language].language,
    // "auto" would stop at a shaken caller's first pause.
    speechTimeout: describes ? '2' : '1',
    ...(!takesNumber(question) && { numDigits: 1 }),
    ...(hints && { hints }),
    // A hang-up in mid-sentence can skip the action, and these are then all that we have.
    ...(describes && { partialResultCallback: settings.link(`/twilio/voice/partial${query}`) }),
  };
}

function listHints(phrases: string[]): string {
  const usable = phrases.filter((it) => USABLE_HINT.test(it)).slice(0, MOST_HINTS);
  let length = 0;
  return usable.filter((it) => (length += it.length) <= LONGEST_HINTS).join(', ');
}
