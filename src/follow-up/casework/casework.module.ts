import { Module } from '@nestjs/common';
import { AlertsModule } from '../../alerts/alerts.module.js';
import { CasesModule } from '../../cases/cases.module.js';
import { RetentionModule } from '../../records/retention/retention.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { PartiesModule } from '../../town/parties/parties.module.js';
import { EnforcementModule } from '../enforcement/enforcement.module.js';
import { MailboxModule } from '../mailbox/mailbox.module.js';
import { PermitsModule } from '../permits/permits.module.js';
import { CaseworkController } from './casework.controller.js';
import { ChasingController } from './chasing.controller.js';
import { Chasing } from './chasing.service.js';
import { Closing } from './closing.service.js';
import { ConfirmationsController } from './confirmations.controller.js';
import { Corrections } from './corrections.service.js';
import { Entries } from './entries.service.js';
import { FilesController } from './files.controller.js';
import { Findings } from './findings.service.js';
import { FoundDischarges } from './found-discharges.service.js';
import { FoundController } from './found.controller.js';
import { MilderController } from './milder/milder.controller.js';
import { SpillPagesController } from './pages/spill-pages.controller.js';
import { VisitController } from './pages/visit.controller.js';
import { Responsibility } from './responsibility.service.js';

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
  providers: [Entries, Corrections, Findings, Responsibility, Closing, Chasing, FoundDischarges],
})
export class CaseworkModule {}
