import { Module } from '@nestjs/common';
import { AttachmentsModule } from '../attachments/attachments.module.js';
import { DirectoryModule } from '../directory/directory.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { SpillsModule } from '../spills/spills.module.js';
import { FormController } from './form.controller.js';
import { Intake } from './intake.js';
import { ReceiptController } from './receipt.controller.js';
import { Receipts } from './receipts.js';
import { ReportsController } from './reports.controller.js';

@Module({
  imports: [LedgerModule, AttachmentsModule, DirectoryModule, SpillsModule],
  controllers: [FormController, ReportsController, ReceiptController],
  providers: [Intake, Receipts],
  exports: [Intake],
})
export class IntakeModule {}
