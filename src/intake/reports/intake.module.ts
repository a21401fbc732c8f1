import { Module } from '@nestjs/common';
import { AttachmentsModule } from '../../platform/attachments/attachments.module.js';
import { LedgerModule } from '../../platform/ledger/ledger.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { DirectoryModule } from '../../town/directory/directory.module.js';
import { FormController } from './form/form.controller.js';
import { StaffFormController } from './form/staff-form.controller.js';
import { Intake } from './intake.service.js';
import { ReceiptController } from './receipt/receipt.controller.js';
import { Receipts } from './receipt/receipts.service.js';
import { ReportsController } from './reports.controller.js';

@Module({
  imports: [LedgerModule, AttachmentsModule, DirectoryModule, SpillsModule],
  controllers: [FormController, StaffFormController, ReportsController, ReceiptController],
  providers: [Intake, Receipts],
  exports: [Intake],
})
export class IntakeModule {}
