import { Module } from '@nestjs/common';
import { AlertsModule } from '../../alerts/alerts.module.js';
import { CasesModule } from '../../cases/cases.module.js';
import { RetentionModule } from '../../records/retention/retention.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { PartiesModule } from '../../town/parties/parties.module.js';
import { EnforcementModule } from '../enforcement/enforcement.module.js';
import { FieldModule } from '../field/field.module.js';
import { MailboxModule } from '../mailbox/mailbox.module.js';
import { PermitsModule } from '../permits/permits.module.js';
import { CaseworkController } from './casework.controller.js';
import { Closing } from './closing.service.js';
import { Corrections } from './corrections/corrections.service.js';
import { MilderController } from './corrections/milder.controller.js';
import { Entries } from './entries/entries.service.js';
import { FilesController } from './entries/files.controller.js';
import { Findings } from './findings/findings.service.js';
import { Flow } from './findings/flow.service.js';
import { FoundDischarges } from './findings/found-discharges.service.js';
import { FoundController } from './findings/found.controller.js';
import { SpillPagesController } from './pages/spill-pages.controller.js';
import { VisitController } from './pages/visit.controller.js';
import { ChasingController } from './party/chasing.controller.js';
import { Chasing } from './party/chasing.service.js';
import { ConfirmationsController } from './party/confirmations.controller.js';
import { Responsibility } from './party/responsibility.service.js';

@Module({
  imports: [
    PartiesModule,
    AlertsModule,
    CasesModule,
    SpillsModule,
    EnforcementModule,
    PermitsModule,
    MailboxModule,
    RetentionModule,
    FieldModule,
  ],
  controllers: [
    MilderController,
    FoundController,
    CaseworkController,
    FilesController,
    ConfirmationsController,
    ChasingController,
    SpillPagesController,
    VisitController,
  ],
  providers: [
    Entries,
    Corrections,
    Findings,
    Flow,
    Responsibility,
    Closing,
    Chasing,
    FoundDischarges,
  ],
})
export class CaseworkModule {}
