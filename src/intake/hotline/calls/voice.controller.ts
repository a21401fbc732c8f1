import { Body, Controller, HttpCode, Post, Query } from '@nestjs/common';
import { NotFoundError } from '../../../platform/errors/domain-error.js';
import {
  SignedByTwilio,
  type TwilioFields,
} from '../../../platform/outbox/twilio/signature.guard.js';
import { Twiml } from '../../../platform/outbox/twilio/twiml.js';
import { Settings } from '../../../platform/settings/settings.js';
import { plainText } from '../../../platform/text/plain-text.js';
import { TownMaps } from '../../../town/maps/town-maps.job.js';
import { Line, Lines, readCaller } from '../lines.service.js';
import { CallReports } from './call-reports.service.js';
import { CallStore } from './call-store.service.js';
import { Interview } from './interview.service.js';
import { buildTurn, type Prompt } from './prompt.js';
import type { Answer, Question } from './questions.js';
import { toTwiml } from './twiml.js';

const OVER = ['completed', 'busy', 'failed', 'no-answer', 'canceled'];
const LEAST_CONFIDENCE = 0.5;

@Controller('twilio/voice')
@SignedByTwilio()
export class VoiceController {
  constructor(
    private readonly store: CallStore,
    private readonly lines: Lines,
    private readonly interview: Interview,
    private readonly calls: CallReports,
    private readonly settings: Settings,
    private readonly maps: TownMaps,
  ) {}

  @Twiml('')
  async ring(@Body() fields: TwilioFields) {
    const { CallSid = '', CallStatus = '', From, To } = fields;
    // An operator may have given Twilio this one address for status changes too.
    if (OVER.includes(CallStatus)) {
      await this.status(fields);
      return toTwiml({ say: [] }, this.settings);
    }
    const line = await this.lines.called(To);
    const prompt = await this.interview.begin(CallSid, line, readCaller(From));
    return this.reply(prompt, fields, line);
  }

  @Twiml('answer')
  async answer(@Body() fields: TwilioFields, @Query() query: Record<string, unknown>) {
    const line = await this.join(fields);
    const prompt = await this.interview.hear(
      fields.CallSid ?? '',
      line,
      buildTurn(query),
      answerIn(fields),
    );
    await this.status(fields);
    return this.reply(prompt, fields, line);
  }

  /** Twilio asks this when a call to the staffed line ends, even if the caller has hung up. */
  @Twiml('dialed')
  async dialed(@Body() fields: TwilioFields, @Query() query: Record<string, unknown>) {
    const { CallSid = '', DialCallSid, DialBridged } = fields;
    const line = await this.join(fields);
    // `DialCallStatus` is no guide: it is "completed" whenever anything picked up.
    const joined = DialBridged === 'true' ? DialCallSid : undefined;
    const prompt = await this.interview.comeBack(CallSid, buildTurn(query), joined);
    await this.status(fields);
    return this.reply(prompt, fields, line);
  }

  @Post('partial')
  @HttpCode(204)
  async partial(@Body() fields: TwilioFields, @Query('question') question: string) {
    const { CallSid = '', StableSpeechResult = '', UnstableSpeechResult = '' } = fields;
    const speech = plainText(`${StableSpeechResult} ${UnstableSpeechResult}`);
    if (speech) await this.calls.overhear(CallSid, question as Question, speech);
  }

  @Post('status')
  @HttpCode(204)
  async status(@Body() { CallSid: sid = '', CallStatus = '' }: TwilioFields) {
    if (!OVER.includes(CallStatus)) return;
    await this.calls.end(sid).catch((error: unknown) => {
      // Twilio tells of calls that were never answered too.
      if (!(error instanceof NotFoundError)) throw error;
    });
  }

  @Post('recording')
  @HttpCode(204)
  async recording(@Body() { CallSid = '', RecordingUrl }: TwilioFields) {
    if (RecordingUrl) await this.calls.recorded(CallSid, RecordingUrl);
  }

  /** Any instance may get any turn of a call. */
  private async join({ CallSid = '', From, To }: TwilioFields): Promise<Line> {
    const town = await this.store.findTown(CallSid);
    const line = await (town ? this.lines.of(town) : this.lines.called(To));
    if (!line) throw new NotFoundError('No town has this number.');
    this.store.join(CallSid, line.town, readCaller(From));
    return line;
  }

  /** Some carriers refuse a call that passes on a withheld number (Twilio's error 13214). */
  private reply(prompt: Prompt, { From, To }: TwilioFields, line?: Line | null): string {
    const map = line && this.maps.current(line.town.id);
    const callerId = readCaller(From) ? undefined : To;
    return toTwiml(prompt, this.settings, { callerId, streets: map?.gazetteer?.streets.spoken });
  }
}

function answerIn({ SpeechResult = '', Digits = '', Confidence }: TwilioFields): Answer {
  // Twilio sends "hangup" for digits when the caller is gone.
  const digits = /^[\d*#]+$/.test(Digits) ? Digits : undefined;
  const speech = plainText(SpeechResult) || undefined;
  return { digits, speech, unclear: speech !== undefined && Number(Confidence) < LEAST_CONFIDENCE };
}
