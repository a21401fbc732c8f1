import { Body, Catch, Controller, Query } from '@nestjs/common';
import twilio from 'twilio';
import {
  SignedByTwilio,
  type TwilioFields,
} from '../../../platform/outbox/twilio/signature.guard.js';
import { ApologyFilter, Twiml } from '../../../platform/outbox/twilio/twiml.js';
import { VOICES } from '../../../platform/outbox/twilio/voices.js';
import { Settings } from '../../../platform/settings/settings.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { CallReports } from './call-reports.service.js';
import { screeningUrl } from './twiml.js';
import { ACCEPT_KEY, askToAccept } from './words.js';

/** About 40 seconds in all, which outlasts a dispatch center's greeting and a short queue. */
const MOST_ASKS = 6;
const SECONDS_TO_PRESS = 2;

/** Twilio joins the two calls when the script ends without hanging up. */
const CONNECT = new twilio.twiml.VoiceResponse().toString();

/** After a fault, whoever picked up still gets the caller. No key is saved, so the caller stays listed. */
@Catch()
class ConnectAnyway extends ApologyFilter {
  protected override apology(): string {
    return CONNECT;
  }
}

/** What the staffed line hears before it is given the caller. Voicemail presses no key. */
@Controller('twilio/voice')
@SignedByTwilio()
export class ScreeningController {
  constructor(
    private readonly calls: CallReports,
    private readonly rulebook: Rulebook,
    private readonly settings: Settings,
  ) {}

  @Twiml('screen', ConnectAnyway)
  async screen(
    @Body() { CallSid = '', ParentCallSid = '', Digits }: TwilioFields,
    @Query() { town = '', language = '', asks: soFar }: Partial<Record<string, string>>,
  ) {
    if (Digits === ACCEPT_KEY) {
      await this.calls.accepted(ParentCallSid, CallSid);
      return CONNECT;
    }
    const script = new twilio.twiml.VoiceResponse();
    const asks = Number(soFar) + 1;
    if (asks <= MOST_ASKS) {
      const action = screeningUrl(this.settings, { town, language, asks });
      script
        .gather({ action, actionOnEmptyResult: true, numDigits: 1, timeout: SECONDS_TO_PRESS })
        .say(VOICES.en, askToAccept(this.rulebook.get(town).name, language === 'es'));
    }
    script.hangup();
    return script.toString();
  }
}
