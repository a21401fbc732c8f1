import { Controller, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { RESPONDERS, type Staff, STAFF_ROLES } from '../../../platform/auth/staff.js';
import { Callbacks } from './callbacks.service.js';

@ApiTags('Hotline')
@Controller('api/v1/callbacks')
export class CallbacksController {
  constructor(private readonly callbacks: Callbacks) {}

  @Get()
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'Callers who hung up having said nothing, newest first.' })
  async list(@Caller() staff: Staff) {
    const calls = await this.callbacks.waiting(staff);
    return {
      callbacks: calls.map(({ sid: id, town, caller, startedAt }) => ({
        id,
        town,
        caller,
        startedAt,
      })),
    };
  }

  @Post(':id/done')
  @HttpCode(204)
  @Allow(...RESPONDERS)
  @ApiOperation({ summary: 'Takes a caller who has been called back off the list.' })
  done(@Param('id') id: string, @Caller() staff: Staff) {
    return this.callbacks.done(id, staff);
  }
}
