import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module.js';
import { Arrivals } from './arrivals.js';
import { Courier } from './courier.js';
import { OptOuts } from './opt-outs.js';
import { Outbox } from './outbox.js';
import { Outcomes } from './outcomes.js';
import { Switchboard } from './phones/switchboard.js';
import { Transmissions } from './phones/transmissions.js';
import { Senders } from './senders/senders.js';
import { StatusController } from './twilio/status.controller.js';

@Module({
  imports: [LedgerModule],
  controllers: [StatusController],
  providers: [Arrivals, Outbox, Courier, Switchboard, Transmissions, Outcomes, OptOuts, Senders],
  exports: [Outbox, Transmissions, Outcomes, OptOuts, Senders],
})
export class OutboxModule {}
