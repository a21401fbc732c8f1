import { Body, Controller, Header, HttpCode, Param, ParseUUIDPipe, Post } from '@nestjs/common';
import { Database } from '../database/database.js';
import { Delivery } from '../outbox/delivery.entity.js';
import { Outcomes } from '../outbox/outcomes.js';
import { callScript } from '../outbox/twilio/call-script.js';
import { keypressPath } from '../outbox/twilio/paths.js';
import { SignedByTwilio, type TwilioFields } from '../outbox/twilio/signed.js';
import { Acknowledgements } from './acknowledgements.js';

@Controller()
@SignedByTwilio()
export class KeypressController {
  constructor(
    private readonly database: Database,
    private readonly outcomes: Outcomes,
    private readonly acknowledgements: Acknowledgements,
  ) {}

  @Post(keypressPath(':id'))
  @HttpCode(200)
  @Header('Content-Type', 'text/xml')
  async keypress(@Param('id', ParseUUIDPipe) id: string, @Body() { Digits }: TwilioFields) {
    const delivery = await this.database.manager.findOneByOrFail(Delivery, { id });
    const { alertId, caseId, name, message } = delivery;
    if (Digits !== '1' || !alertId) return callScript(message.body, keypressPath(id));
    await this.outcomes.record(delivery, { status: 'delivered', addressWorks: true });
    await this.acknowledgements.acknowledge({ id: alertId, caseId }, name, 'call');
    return callScript('Acknowledged. Thank you.', null);
  }
}
