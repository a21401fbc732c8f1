import twilio from 'twilio';
import { withRetries } from '../../../platform/outbox/twilio/paths.js';
import type { Settings } from '../../../platform/settings/settings.js';
import type { Prompt, Speech, Turn } from './prompt.js';

type VoiceResponse = InstanceType<typeof twilio.twiml.VoiceResponse>;
type GatherOptions = NonNullable<Parameters<VoiceResponse['gather']>[0]>;

const VOICES = { en: 'en-US', es: 'es-MX' } as const;
const LISTENERS = { en: 'en-US', es: 'es-US' } as const;
const HINTS =
  'diesel, gasoline, heating oil, hydraulic fluid, antifreeze, sewage, sheen, storm drain';

export function toTwiml({ say, ask, record, dial }: Prompt, settings: Settings): string {
  const script = new twilio.twiml.VoiceResponse();
  const speak = (speaker: Pick<VoiceResponse, 'say'>, speeches: Speech[]) => {
    for (const { text, language } of speeches) speaker.say({ language: VOICES[language] }, text);
  };
  speak(script, say);
  // Massachusetts requires that a caller is told first.
  if (record) {
    script.start().recording({ recordingStatusCallback: settings.link('/twilio/voice/recording') });
  }
  if (ask) speak(script.gather(gatherFor(ask.turn, settings)), ask.say);
  if (dial) script.dial(dial);
  return script.toString();
}

function gatherFor(turn: Turn, settings: Settings): GatherOptions {
  const { question, language, silences, keypad = false } = turn;
  const query = `?question=${question}&language=${language}&silences=${silences}&keypad=${String(keypad)}`;
  const describes = question === 'what' || question === 'where';
  const takesNumber = question === 'amount' || question === 'callback';
  return {
    action: withRetries(settings.link(`/twilio/voice/answer${query}`)),
    actionOnEmptyResult: true,
    input: keypad ? ['dtmf'] : ['dtmf', 'speech'],
    language: LISTENERS[language],
    // "auto" would stop at a shaken caller's first pause.
    speechTimeout: describes ? '2' : '1',
    ...(!takesNumber && { numDigits: 1 }),
    ...(question === 'what' && language === 'en' && { hints: HINTS }),
    // A hang-up in mid-sentence can skip the action, and these are then all that we have.
    ...(describes && { partialResultCallback: settings.link(`/twilio/voice/partial${query}`) }),
  };
}
