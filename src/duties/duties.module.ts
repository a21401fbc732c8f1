import { Module } from '@nestjs/common';
import { DirectoryModule } from '../directory/directory.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { OutboxModule } from '../outbox/outbox.module.js';
import { ClocksController } from './clocks.controller.js';
import { Duties } from './duties.js';
import { Reminders } from './reminders/reminders.js';

@Module({
  imports: [LedgerModule, OutboxModule, DirectoryModule],
  controllers: [ClocksController],
  providers: [Duties, Reminders],
  exports: [Duties, Reminders],
})
export class DutiesModule {}
