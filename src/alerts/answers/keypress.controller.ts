import { Body, Controller, Param, ParseUUIDPipe } from '@nestjs/common';
import { Transmissions } from '../../outbox/phones/transmissions.js';
import {
  ACKNOWLEDGE_KEY,
  callScript,
  farewell,
  PASS_KEY,
} from '../../outbox/twilio/call-script.js';
import { keypressPath, withRetries } from '../../outbox/twilio/paths.js';
import { SignedByTwilio, type TwilioFields } from '../../outbox/twilio/signed.js';
import { Twiml } from '../../outbox/twilio/twiml.js';
import { Settings } from '../../settings/settings.js';
import { Refusal } from '../../web/refusal.js';
import { Escalation } from '../escalation.js';
import { Acknowledgements } from './acknowledgements.js';

@Controller()
@SignedByTwilio()
export class KeypressController {
  constructor(
    private readonly transmissions: Transmissions,
    private readonly acknowledgements: Acknowledgements,
    private readonly escalation: Escalation,
    private readonly settings: Settings,
  ) {}

  @Twiml(keypressPath(':id'))
  async keypress(@Param('id', ParseUUIDPipe) id: string, @Body() { Digits }: TwilioFields) {
    const call = await this.transmissions.find(id);
    if (!call) throw Refusal.notFound('No such call.');
    if (Digits !== ACKNOWLEDGE_KEY && Digits !== PASS_KEY) {
      return callScript(call.body, withRetries(this.settings.link(keypressPath(id))));
    }

    await this.transmissions.record(id, { status: 'delivered', addressWorks: true });
    const deliveries = await this.transmissions.deliveriesOf(call);
    if (Digits === ACKNOWLEDGE_KEY) {
      for (const { alertId, caseId, name } of deliveries) {
        if (alertId) await this.acknowledgements.acknowledge({ id: alertId, caseId }, name, 'call');
      }
      return farewell('Acknowledged. Thank you.');
    }
    const passed = [];
    for (const delivery of deliveries) passed.push(await this.escalation.pass(delivery));
    return farewell(
      passed.every(Boolean)
        ? 'Passed on. Thank you.'
        : 'There is nobody after you on the list. The alert is still open, and we will call again.',
    );
  }
}
