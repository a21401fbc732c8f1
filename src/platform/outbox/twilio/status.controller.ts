import { Body, Controller, HttpCode, Param, ParseUUIDPipe, Post } from '@nestjs/common';
import { Transmissions } from '../phones/transmissions.job.js';
import { statusPath } from './paths.js';
import { SignedByTwilio, type TwilioFields } from './signature.guard.js';
import { outcomeOfStatus } from './statuses.js';

@Controller()
@SignedByTwilio()
export class StatusController {
  constructor(private readonly transmissions: Transmissions) {}

  @Post(statusPath(':id'))
  @HttpCode(204)
  async status(@Param('id', ParseUUIDPipe) id: string, @Body() fields: TwilioFields) {
    const status = fields.MessageStatus ?? fields.CallStatus;
    if (!status) return;
    const sid = fields.MessageSid ?? fields.CallSid;
    await this.transmissions.record(id, outcomeOfStatus(status, sid, fields.ErrorCode));
  }
}
