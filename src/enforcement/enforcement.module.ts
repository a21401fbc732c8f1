import { Module } from '@nestjs/common';
import { DirectoryModule } from '../directory/directory.module.js';
import { PartiesModule } from '../directory/parties/parties.module.js';
import { DutiesModule } from '../duties/duties.module.js';
import { EvidenceModule } from '../evidence/evidence.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { RetentionModule } from '../retention/retention.module.js';
import { SpillsModule } from '../spills/spills.module.js';
import { EnforcementController } from './enforcement.controller.js';
import { EnforcementEvidenceController } from './evidence.controller.js';
import { EstimatesController } from './money/estimates.controller.js';
import { NoncomplianceController } from './noncompliance/noncompliance.controller.js';
import { Noncompliance } from './noncompliance/noncompliance.js';
import { Proceedings } from './proceedings.js';
import { Violations } from './violations.js';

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
    EnforcementEvidenceController,
    EstimatesController,
    NoncomplianceController,
  ],
  providers: [Proceedings, Violations, Noncompliance],
  exports: [Proceedings, Violations, Noncompliance],
})
export class EnforcementModule {}
