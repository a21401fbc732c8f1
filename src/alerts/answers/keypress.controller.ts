import { Body, Catch, Controller, Param, ParseUUIDPipe } from '@nestjs/common';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { Transmissions } from '../../platform/outbox/phones/transmissions.job.js';
import {
  ACKNOWLEDGE_KEY,
  callScript,
  farewell,
  PASS_KEY,
} from '../../platform/outbox/twilio/call-script.js';
import { keypressPath, withRetries } from '../../platform/outbox/twilio/paths.js';
import { SignedByTwilio, type TwilioFields } from '../../platform/outbox/twilio/signature.guard.js';
import { ApologyFilter, Twiml } from '../../platform/outbox/twilio/twiml.js';
import { Settings } from '../../platform/settings/settings.js';
import { forSpeaking } from '../../platform/text/speech.js';
import { needsAnswer } from '../alert.entity.js';
import { Incidents, type OpenIncident } from '../incidents.service.js';
import { speakHeadline } from '../messages/call.js';
import { spellStandDown } from '../messages/context.js';
import { type Heard, heardOnCall } from '../rules/answers.js';
import { passOn } from '../rules/escalation.js';
import { findAlert } from '../rules/state.js';
import { sendsIn } from '../sending/phone-worker.js';
import { Acknowledgements } from './acknowledgements.service.js';

@Catch()
class KeypressApology extends ApologyFilter {
  protected override apology(): string {
    return farewell(
      'Sorry, our system has failed, and your answer was not taken. To acknowledge, open the link in the alert, or text A C K to this number.',
    );
  }
}

@Controller()
@SignedByTwilio()
export class KeypressController {
  constructor(
    private readonly ledger: Ledger,
    private readonly transmissions: Transmissions,
    private readonly incidents: Incidents,
    private readonly acknowledgements: Acknowledgements,
    private readonly settings: Settings,
  ) {}

  @Twiml(keypressPath(':id'), KeypressApology)
  async keypress(@Param('id', ParseUUIDPipe) id: string, @Body() { Digits }: TwilioFields) {
    const call = await this.transmissions.find(id);
    if (!call) throw new NotFoundError('No such call.');
    if (Digits !== ACKNOWLEDGE_KEY && Digits !== PASS_KEY) {
      return callScript({ body: call.body }, withRetries(this.settings.link(keypressPath(id))));
    }

    await this.transmissions.record(id, { status: 'delivered', addressWorks: true });
    const sends = sendsIn(call);
    const words = await this.ledger.transaction(async ({ lockAll }) =>
      this.incidents.changeAll(await lockAll(sends.map(({ caseId }) => caseId)), (incidents) => {
        const heard = heardOnCall(incidents, sends);
        if (heard.length === 0)
          return 'You are no longer on the call list, so nothing was changed.';
        return Digits === ACKNOWLEDGE_KEY ? this.acknowledge(heard) : pass(heard);
      }),
    );
    return farewell(words);
  }

  private async acknowledge(heard: Heard<OpenIncident>[]): Promise<string> {
    for (const { state, recipient, revision } of heard) {
      const reply = { revision, by: recipient.name, via: 'call' } as const;
      await this.acknowledgements.record(state, findAlert(state, recipient), reply);
    }
    const newer = heard.find(({ state, recipient }) => needsAnswer(findAlert(state, recipient)));
    if (newer) {
      return `Thank you, but there is newer news, which still needs an answer: ${speakHeadline(newer.state.incident.content)}. Please answer the next call or text too.`;
    }
    return standDownSince(heard) ?? 'Acknowledged. Thank you.';
  }
}

function pass(heard: Heard<OpenIncident>[]): string {
  const results = heard.map(({ state, recipient, step }) => passOn(state, recipient, step));
  if (results.includes('last')) {
    return 'There is nobody after you on the list. The alert is still open, and we will call again.';
  }
  if (results.includes('passed')) return 'Passed on. Thank you.';
  if (results.includes('with-others')) {
    const isOld = heard.some(({ state, revision }) => revision < state.incident.urgentRevision);
    return `Thank you. ${isOld ? 'There is newer news, and others' : 'Others'} in your department are being told.`;
  }
  return standDownSince(heard) ?? 'Thank you. Nobody else needs to be called.';
}

/** A stand-down that came while the call was going on. */
function standDownSince(heard: Heard<OpenIncident>[]): string | undefined {
  for (const { state, revision } of heard) {
    const { caseId, content, standDown } = state.incident;
    if (!standDown || standDown.revision <= revision) continue;
    const order = forSpeaking(spellStandDown(caseId, standDown, 200), 400);
    return `Thank you. There is newer news of the ${speakHeadline(content)}. ${order}`;
  }
  return undefined;
}
