import twilio from 'twilio';

export const ACKNOWLEDGE_KEY = '1';
export const PASS_KEY = '2';

const CHOICE = `Press ${ACKNOWLEDGE_KEY} to acknowledge, or ${PASS_KEY} to pass it on.`;

/** The words, said twice. With an address for it, a key can be pressed at any point. */
export function callScript(words: string, keypressUrl: string | null): string {
  const script = new twilio.twiml.VoiceResponse();
  if (keypressUrl) {
    const gather = script.gather({
      action: keypressUrl,
      input: ['dtmf'],
      numDigits: 1,
      timeout: 8,
    });
    gather.say({ loop: 2 }, `${words} ${CHOICE}`);
  } else {
    script.say({ loop: 2 }, words);
  }
  return script.toString();
}

export function farewell(words: string): string {
  const script = new twilio.twiml.VoiceResponse();
  script.say(words);
  return script.toString();
}
