import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { EvidenceController } from './evidence.controller.js';
import { Packets } from './packet/packets.service.js';

@Module({
  imports: [CasesModule],
  controllers: [EvidenceController],
  providers: [Packets],
})
export class EvidenceModule {}
