import { Controller, Get } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { Queue } from './queue.service.js';
import { TodayPage } from './today.page.js';

@Controller('staff')
@Allow(...STAFF_ROLES)
@ApiExcludeController()
export class TodayController {
  constructor(private readonly queue: Queue) {}

  @Get()
  async show(@Caller() staff: Staff) {
    return <TodayPage needs={await this.queue.for(staff)} />;
  }
}
