import { Get } from '@nestjs/common';
import { Caller, StaffPages } from '../../platform/auth/access.guard.js';
import { type Staff } from '../../platform/auth/staff.js';
import { Queue } from './queue.service.js';
import { TodayPage } from './today.page.js';

@StaffPages('staff')
export class TodayController {
  constructor(private readonly queue: Queue) {}

  @Get()
  async show(@Caller() staff: Staff) {
    return <TodayPage needs={await this.queue.for(staff)} />;
  }
}
