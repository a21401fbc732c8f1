import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module.js';
import { Courier } from './courier.js';
import { Outbox } from './outbox.js';
import { Outcomes } from './outcomes.js';
import { Senders } from './senders/senders.js';
import { StatusController } from './twilio/status.controller.js';

@Module({
  imports: [LedgerModule],
  controllers: [StatusController],
  providers: [Outbox, Courier, Outcomes, Senders],
  exports: [Outbox, Outcomes, Senders],
})
export class OutboxModule {}
