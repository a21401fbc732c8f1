import { randomUUID } from 'node:crypto';
import { DOMParser, onErrorStopParsing } from '@xmldom/xmldom';

const VOICES = { 'Polly.Joanna': 'en-US', 'Polly.Lupe': 'es-US' };

const newCallSid = () => `CA${randomUUID().replaceAll('-', '')}`;

export function parseTwiml(xml) {
  const parser = new DOMParser({ onError: onErrorStopParsing });
  const { documentElement: root } = parser.parseFromString(xml, 'text/xml');
  if (root.tagName !== 'Response') throw new Error(`Not TwiML: ${xml}`);
  for (const say of root.getElementsByTagName('Say')) {
    // Twilio fails to say anything in a voice of another language.
    const [voice, language] = [say.getAttribute('voice'), say.getAttribute('language')];
    if (voice && VOICES[voice] !== language) throw new Error(`${voice} cannot speak ${language}`);
  }
  return [...root.childNodes];
}

/** One call, in or out. It runs TwiML as Twilio does, and stops where a person has to act. */
export class PhoneCall {
  status = 'queued';
  /** What was said since the person last acted, and in the whole call. */
  heard = '';
  transcript = '';
  /** The Gather that is waiting, the number put through to, and what was said before recording. */
  gather = null;
  dialed = null;
  /** The Dial that is ringing, and the number that the other end sees. */
  dial = null;
  callerId = null;
  recording = null;
  /** The other end of the Dial, once it has picked up. */
  leg = null;
  private verbs = [];

  constructor(
    protected network,
    readonly sid,
    readonly request,
  ) {}

  get to() {
    return this.request.To;
  }

  get live() {
    return ['queued', 'ringing', 'in-progress'].includes(this.status);
  }

  async answer() {
    this.status = 'in-progress';
    if (this.request.Twiml) await this.run(this.request.Twiml);
    else await this.fetch(this.request.Url);
    return this;
  }

  press(Digits) {
    return this.reply('dtmf', { Digits });
  }

  say(SpeechResult, Confidence = '0.9') {
    return this.reply('speech', { SpeechResult, Confidence });
  }

  /** Words that Twilio has transcribed before the caller has finished. */
  startSaying(UnstableSpeechResult) {
    return this.post(this.gather.getAttribute('partialResultCallback'), { UnstableSpeechResult });
  }

  async stayQuiet() {
    const { gather } = this;
    this.heard = '';
    if (gather.getAttribute('actionOnEmptyResult') !== 'true') return this.next();
    return this.fetch(gather.getAttribute('action'));
  }

  /** Voicemail picks up, listens to all of it and presses nothing. */
  async voicemail() {
    await this.answer();
    while (this.live) await this.stayQuiet();
  }

  /** A person or a machine answers the number put through to. Returns their end of the call. */
  pickUp() {
    const Url = this.dial.getElementsByTagName('Number')[0]?.getAttribute('url');
    const request = { From: this.callerId, To: this.dialed, ParentCallSid: this.sid };
    const script = Url ? { Url } : { Twiml: '<Response/>' };
    this.leg = new DialedCall(this.network, this, { ...request, ...script });
    return this.leg.answer();
  }

  /** The number put through to is `busy`, has `no-answer` or `failed`, or has hung up: `completed`. */
  async dialEnds(DialCallStatus) {
    const { dial, leg } = this;
    const action = dial.getAttribute('action');
    if (leg) await leg.end('completed');
    Object.assign(this, { dial: null, leg: null, heard: '' });
    const DialBridged = String(leg?.bridged ?? false);
    const fields = { DialCallStatus, DialCallSid: leg?.sid ?? newCallSid(), DialBridged };
    if (!this.live) return action && this.post(action, fields);
    return action ? this.fetch(action, fields) : this.next();
  }

  async hangUp() {
    this.status = 'completed';
    if (this.dial && !this.network.losesCallbacks)
      await this.dialEnds(this.leg ? 'completed' : 'no-answer');
    return this.end('completed');
  }

  async end(status, fields = {}) {
    this.status = status;
    this.gather = null;
    const { StatusCallback } = this.request;
    if (StatusCallback && !this.network.losesCallbacks) await this.post(StatusCallback, fields);
  }

  private reply(kind, fields) {
    if (!this.gather) throw new Error(`Nothing is listening. Heard: ${this.heard}`);
    if (!(this.gather.getAttribute('input') ?? 'dtmf').includes(kind)) return this.stayQuiet();
    this.heard = '';
    return this.fetch(this.gather.getAttribute('action'), fields);
  }

  private post(url, fields = {}) {
    const { From, To, ParentCallSid } = this.request;
    const call = { CallSid: this.sid, CallStatus: this.status, From, To };
    return this.network.post(url, { ...call, ...(ParentCallSid && { ParentCallSid }), ...fields });
  }

  private async fetch(url, fields = {}) {
    const { status, type, body } = await this.post(url, fields);
    if (status !== 200 || !type.startsWith('text/xml')) {
      throw new Error(`An application error has occurred: ${status} ${type} ${body}`);
    }
    return this.run(body);
  }

  private run(twiml) {
    this.verbs = parseTwiml(twiml);
    return this.next();
  }

  private async next() {
    this.gather = null;
    for (let verb; (verb = this.verbs.shift());) {
      const says = verb.tagName === 'Say' ? [verb] : [...verb.getElementsByTagName('Say')];
      for (const say of says) {
        const words = `${say.textContent} `.repeat(Number(say.getAttribute('loop') ?? 1));
        this.heard += words;
        this.transcript += words;
      }
      if (verb.tagName === 'Gather') return void (this.gather = verb);
      if (verb.tagName === 'Redirect') return this.fetch(verb.textContent);
      if (verb.tagName === 'Start')
        this.recording = { after: this.transcript, verb: verb.firstChild };
      if (verb.tagName === 'Dial') return this.ring(verb);
      if (verb.tagName === 'Hangup') return this.hangUp();
    }
    return this.runOut();
  }

  protected runOut() {
    return this.hangUp();
  }

  /** Twilio passes on the caller's own number unless told otherwise, and a withheld one fails. */
  private ring(dial) {
    const { From, To } = this.request;
    this.dial = dial;
    this.callerId = dial.getAttribute('callerId') ?? From;
    const isValid = [From, To].includes(this.callerId) && /^\+1\d{10}$/.test(this.callerId);
    if (!isValid) return this.dialEnds('failed');
    this.dialed = dial.textContent;
  }
}

/**
 * The far end of a Dial. It first runs its Number's `url`, and is joined to the caller when that
 * script ends without a Hangup. Joined or not, Twilio calls the Dial `completed`.
 */
class DialedCall extends PhoneCall {
  bridged = false;

  constructor(
    network,
    private caller,
    request,
  ) {
    super(network, newCallSid(), request);
  }

  /** A greeting, hold music or a mailbox, which presses nothing for as long as it is asked. */
  async pressNothing() {
    while (this.gather) await this.stayQuiet();
  }

  hangUp() {
    return this.caller.dialEnds('completed');
  }

  protected async runOut() {
    this.bridged = this.live;
  }
}
