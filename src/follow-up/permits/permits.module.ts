import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { PartiesModule } from '../../town/parties/parties.module.js';
import { EnforcementModule } from '../enforcement/enforcement.module.js';
import { NeedController } from './need/need.controller.js';
import { PermitPagesController } from './pages/permit-pages.controller.js';
import { PermitCases } from './permit-cases.service.js';
import { PermitsController } from './permits.controller.js';
import { Permits } from './permits.service.js';
import { PermittedSites } from './permitted-sites.service.js';
import { PermitteeController } from './permittee/permittee.controller.js';

@Module({
  imports: [PartiesModule, CasesModule, EnforcementModule],
  controllers: [NeedController, PermitPagesController, PermitsController, PermitteeController],
  providers: [Permits, PermitCases, PermittedSites],
  exports: [Permits, PermitCases, PermittedSites],
})
export class PermitsModule {}
