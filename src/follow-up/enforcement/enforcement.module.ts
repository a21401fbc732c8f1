import { Module } from '@nestjs/common';
import { DutiesModule } from '../../cases/duties/duties.module.js';
import { LedgerModule } from '../../platform/ledger/ledger.module.js';
import { EvidenceModule } from '../../records/evidence/evidence.module.js';
import { RetentionModule } from '../../records/retention/retention.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { DirectoryModule } from '../../town/directory/directory.module.js';
import { PartiesModule } from '../../town/parties/parties.module.js';
import { EnforcementCases } from './enforcement-cases.service.js';
import { EnforcementController } from './enforcement.controller.js';
import { EnforcementEvidenceController } from './evidence.controller.js';
import { EstimatesController } from './money/estimates.controller.js';
import { NoncomplianceController } from './noncompliance/noncompliance.controller.js';
import { Noncompliance } from './noncompliance/noncompliance.service.js';
import { EnforcementPagesController } from './pages/enforcement-pages.controller.js';
import { Violations } from './violations.service.js';

@Module({
  imports: [
    LedgerModule,
    DirectoryModule,
    PartiesModule,
    DutiesModule,
    SpillsModule,
    RetentionModule,
    EvidenceModule,
  ],
  controllers: [
    EnforcementController,
    EnforcementPagesController,
    EnforcementEvidenceController,
    EstimatesController,
    NoncomplianceController,
  ],
  providers: [EnforcementCases, Violations, Noncompliance],
  exports: [EnforcementCases, Violations, Noncompliance],
})
export class EnforcementModule {}
