import { Module } from '@nestjs/common';
import { DutiesModule } from '../../cases/duties/duties.module.js';
import { LedgerModule } from '../../platform/ledger/ledger.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { Packets } from './packet/packets.service.js';
import { SpillEvidenceController } from './spill-evidence.controller.js';

@Module({
  imports: [LedgerModule, DutiesModule, SpillsModule],
  controllers: [SpillEvidenceController],
  providers: [Packets],
  exports: [Packets],
})
export class EvidenceModule {}
