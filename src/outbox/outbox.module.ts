import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module.js';
import { DeliveryWorker } from './delivery-worker.js';
import { OptOuts } from './opt-outs.js';
import { Outbox } from './outbox.js';
import { Outcomes } from './outcomes.js';
import { Switchboard } from './phones/switchboard.js';
import { Transmissions } from './phones/transmissions.js';
import { SendPool } from './send-pool.js';
import { Senders } from './senders/senders.js';
import { StatusController } from './twilio/status.controller.js';

@Module({
  imports: [LedgerModule],
  controllers: [StatusController],
  providers: [
    Outbox,
    SendPool,
    DeliveryWorker,
    Switchboard,
    Transmissions,
    Outcomes,
    OptOuts,
    Senders,
  ],
  exports: [Outbox, SendPool, Transmissions, OptOuts, Senders],
})
export class OutboxModule {}
