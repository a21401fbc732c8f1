import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { LedgerModule } from '../../platform/ledger/ledger.module.js';
import { OutboxModule } from '../../platform/outbox/outbox.module.js';
import { DirectoryModule } from '../../town/directory/directory.module.js';
import { DigestController } from './digest.controller.js';
import { Digests } from './digests.job.js';

@Module({
  imports: [LedgerModule, OutboxModule, DirectoryModule, CasesModule],
  controllers: [DigestController],
  providers: [Digests],
})
export class DigestModule {}
