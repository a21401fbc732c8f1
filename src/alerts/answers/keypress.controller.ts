import { Body, Catch, Controller, Param, ParseUUIDPipe } from '@nestjs/common';
import type { Delivery } from '../../outbox/delivery.entity.js';
import { Transmissions } from '../../outbox/phones/transmissions.js';
import {
  ACKNOWLEDGE_KEY,
  callScript,
  farewell,
  PASS_KEY,
} from '../../outbox/twilio/call-script.js';
import { keypressPath, withRetries } from '../../outbox/twilio/paths.js';
import { SignedByTwilio, type TwilioFields } from '../../outbox/twilio/signed.js';
import { ApologyFilter, Twiml } from '../../outbox/twilio/twiml.js';
import { Settings } from '../../settings/settings.js';
import { Refusal } from '../../web/refusal.js';
import { Escalation } from '../escalation.js';
import { spoken } from '../messages/call.js';
import { Acknowledgements } from './acknowledgements.js';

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
    private readonly transmissions: Transmissions,
    private readonly acknowledgements: Acknowledgements,
    private readonly escalation: Escalation,
    private readonly settings: Settings,
  ) {}

  @Twiml(keypressPath(':id'), KeypressApology)
  async keypress(@Param('id', ParseUUIDPipe) id: string, @Body() { Digits }: TwilioFields) {
    const call = await this.transmissions.find(id);
    if (!call) throw Refusal.notFound('No such call.');
    if (Digits !== ACKNOWLEDGE_KEY && Digits !== PASS_KEY) {
      return callScript(call.body, withRetries(this.settings.link(keypressPath(id))));
    }

    await this.transmissions.record(id, { status: 'delivered', addressWorks: true });
    const deliveries = await this.transmissions.deliveriesOf(call);
    const action =
      Digits === ACKNOWLEDGE_KEY ? this.acknowledge(deliveries) : this.pass(deliveries);
    return farewell(await action);
  }

  private async acknowledge(deliveries: Delivery[]): Promise<string> {
    let newer;
    for (const { alertId, caseId, name } of deliveries) {
      if (!alertId) continue;
      await this.acknowledgements.acknowledge({ id: alertId, caseId }, name, 'call');
      newer ??= await this.acknowledgements.openSuccessorOf(alertId);
    }
    return newer
      ? `Thank you, but there is newer news, which still needs an answer. ${spoken(newer.notice)} Please answer the next call or text too.`
      : 'Acknowledged. Thank you.';
  }

  private async pass(deliveries: Delivery[]): Promise<string> {
    let isLast = false;
    let isWithOthers = false;
    for (const delivery of deliveries) {
      const { alertId, step } = delivery;
      const newer = alertId ? await this.acknowledgements.openSuccessorOf(alertId) : null;
      // A newer alert that is with someone else is not this contact's to pass on.
      if (newer && newer.step !== step) {
        isWithOthers = true;
        continue;
      }
      const passed = await this.escalation.pass({ ...delivery, alertId: newer?.id ?? alertId });
      isLast ||= !passed;
    }
    if (isLast) {
      return 'There is nobody after you on the list. The alert is still open, and we will call again.';
    }
    return isWithOthers
      ? 'Thank you. There is newer news, and others in your department are being told of it.'
      : 'Passed on. Thank you.';
  }
}
