import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { PartiesModule } from '../../town/parties/parties.module.js';
import { EnforcementCases } from './enforcement-cases.service.js';
import { EnforcementController } from './enforcement.controller.js';
import { EstimatesController } from './money/estimates.controller.js';
import { NoncomplianceController } from './noncompliance/noncompliance.controller.js';
import { Noncompliance } from './noncompliance/noncompliance.service.js';
import { EnforcementPagesController } from './pages/enforcement-pages.controller.js';
import { Violations } from './violations.service.js';

@Module({
  imports: [PartiesModule, CasesModule, SpillsModule],
  controllers: [
    EnforcementController,
    EnforcementPagesController,
    EstimatesController,
    NoncomplianceController,
  ],
  providers: [EnforcementCases, Violations, Noncompliance],
  exports: [EnforcementCases, Violations],
})
export class EnforcementModule {}
