import twilio from 'twilio';

/** The words, said twice. With an address for it, a key can be pressed at any point. */
export function callScript(words: string, keypressUrl: string | null): string {
  const script = new twilio.twiml.VoiceResponse();
  const speaker = keypressUrl
    ? script.gather({ action: keypressUrl, input: ['dtmf'], numDigits: 1, timeout: 8 })
    : script;
  speaker.say({ loop: 2 }, words);
  return script.toString();
}
