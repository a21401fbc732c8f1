import { Module } from '@nestjs/common';
import { AttachmentsModule } from '../attachments/attachments.module.js';
import { PartiesModule } from '../directory/parties/parties.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { RetentionModule } from '../retention/retention.module.js';
import { SpillsModule } from '../spills/spills.module.js';
import { AttestController } from './attest.controller.js';
import { FromReceiptController } from './from-receipt.controller.js';
import { Matters } from './matters.js';
import { ResponsibleController } from './responsible.controller.js';
import { Submissions } from './submissions.js';

@Module({
  imports: [LedgerModule, AttachmentsModule, PartiesModule, SpillsModule, RetentionModule],
  controllers: [ResponsibleController, FromReceiptController, AttestController],
  providers: [Matters, Submissions],
})
export class ResponsibleModule {}
