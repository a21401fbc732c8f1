import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { RetentionModule } from '../../records/retention/retention.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { PartiesModule } from '../../town/parties/parties.module.js';
import { AttestController } from './attest.controller.js';
import { FromReceiptController } from './from-receipt.controller.js';
import { PartyPagesController } from './party-pages.controller.js';
import { PartyViews } from './party-views.service.js';
import { ResponsibleController } from './responsible.controller.js';
import { Submissions } from './submissions.service.js';

@Module({
  imports: [CasesModule, PartiesModule, SpillsModule, RetentionModule],
  controllers: [
    ResponsibleController,
    FromReceiptController,
    AttestController,
    PartyPagesController,
  ],
  providers: [PartyViews, Submissions],
})
export class ResponsibleModule {}
