import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { LedgerModule } from '../../platform/ledger/ledger.module.js';
import { EvidenceController } from './evidence.controller.js';
import { Packets } from './packet/packets.service.js';

@Module({
  imports: [LedgerModule, CasesModule],
  controllers: [EvidenceController],
  providers: [Packets],
})
export class EvidenceModule {}
