import { Body, Controller, HttpCode, Param, ParseUUIDPipe, Post } from '@nestjs/common';
import { Database } from '../../database/database.js';
import { Delivery } from '../delivery.entity.js';
import { Outcomes } from '../outcomes.js';
import { statusPath } from './paths.js';
import { SignedByTwilio, type TwilioFields } from './signed.js';
import { outcomeOfStatus } from './statuses.js';

@Controller()
@SignedByTwilio()
export class StatusController {
  constructor(
    private readonly database: Database,
    private readonly outcomes: Outcomes,
  ) {}

  @Post(statusPath(':id'))
  @HttpCode(204)
  async status(@Param('id', ParseUUIDPipe) id: string, @Body() fields: TwilioFields) {
    const delivery = await this.database.manager.findOneBy(Delivery, { id });
    const status = fields.MessageStatus ?? fields.CallStatus;
    if (!delivery || !status) return;
    await this.outcomes.record(delivery, outcomeOfStatus(status, fields.ErrorCode));
  }
}
