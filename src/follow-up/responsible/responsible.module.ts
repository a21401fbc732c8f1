import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { RetentionModule } from '../../records/retention/retention.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { PartiesModule } from '../../town/parties/parties.module.js';
import { PartyCorrectionsController } from './corrections/party-corrections.controller.js';
import { PartyCorrections } from './corrections/party-corrections.service.js';
import { FromReceiptController } from './from-receipt.controller.js';
import { PageForm } from './page/page-form.service.js';
import { PageController } from './page/page.controller.js';
import { PartyViews } from './party-views.service.js';
import { RecordFiles } from './record-files.service.js';
import { ResponsibleController } from './responsible.controller.js';
import { Submissions } from './submissions.service.js';

@Module({
  imports: [CasesModule, PartiesModule, SpillsModule, RetentionModule],
  controllers: [
    PageController,
    ResponsibleController,
    FromReceiptController,
    PartyCorrectionsController,
  ],
  providers: [PartyViews, Submissions, RecordFiles, PartyCorrections, PageForm],
})
export class ResponsibleModule {}
