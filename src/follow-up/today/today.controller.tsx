import { Get } from '@nestjs/common';
import { Caller, StaffPages } from '../../platform/auth/access.guard.js';
import { type Staff } from '../../platform/auth/staff.js';
import { Events } from '../../platform/events/events.service.js';
import { TodayQueue } from './queue.service.js';
import { FindSetupLeft } from './setup-left.js';
import { TodayPage } from './today.page.js';

@StaffPages('staff')
export class TodayController {
  constructor(
    private readonly queue: TodayQueue,
    private readonly events: Events,
  ) {}

  @Get()
  async show(@Caller() staff: Staff) {
    const setup = new FindSetupLeft(staff);
    if (staff.role === 'admin') await this.events.publish(setup);
    return <TodayPage needs={await this.queue.for(staff)} setup={setup.left} />;
  }
}
