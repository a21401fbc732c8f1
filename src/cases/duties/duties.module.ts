import { Module } from '@nestjs/common';
import { LedgerModule } from '../../platform/ledger/ledger.module.js';
import { OutboxModule } from '../../platform/outbox/outbox.module.js';
import { DirectoryModule } from '../../town/directory/directory.module.js';
import { ClocksController } from './clocks.controller.js';
import { Duties } from './duties.service.js';
import { Reminders } from './reminders/reminders.job.js';

@Module({
  imports: [LedgerModule, OutboxModule, DirectoryModule],
  controllers: [ClocksController],
  providers: [Duties, Reminders],
  exports: [Duties, Reminders],
})
export class DutiesModule {}
