import { Module } from '@nestjs/common';
import { DirectoryModule } from '../../directory/directory.module.js';
import { DutiesModule } from '../../duties/duties.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { OutboxModule } from '../../outbox/outbox.module.js';
import { DigestController } from './digest.controller.js';
import { Digests } from './digests.js';

@Module({
  imports: [LedgerModule, OutboxModule, DirectoryModule, DutiesModule],
  controllers: [DigestController],
  providers: [Digests],
})
export class DigestModule {}
