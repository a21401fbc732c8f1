import { Module } from '@nestjs/common';
import { DutiesModule } from '../../cases/duties/duties.module.js';
import { LedgerModule } from '../../platform/ledger/ledger.module.js';
import { EvidenceModule } from '../../records/evidence/evidence.module.js';
import { DirectoryModule } from '../../town/directory/directory.module.js';
import { PartiesModule } from '../../town/parties/parties.module.js';
import { EnforcementModule } from '../enforcement/enforcement.module.js';
import { PermitEvidenceController } from './evidence.controller.js';
import { NeedController } from './need/need.controller.js';
import { PermitPagesController } from './pages/permit-pages.controller.js';
import { PermitsController } from './permits.controller.js';
import { Permits } from './permits.service.js';
import { PermittedSites } from './permitted-sites.service.js';
import { PermitAddressee } from './permittee/addressee.service.js';
import { PermitteeController } from './permittee/permittee.controller.js';

@Module({
  imports: [
    LedgerModule,
    DirectoryModule,
    PartiesModule,
    DutiesModule,
    EnforcementModule,
    EvidenceModule,
  ],
  controllers: [
    NeedController,
    PermitPagesController,
    PermitsController,
    PermitEvidenceController,
    PermitteeController,
  ],
  providers: [Permits, PermitAddressee, PermittedSites],
  exports: [Permits, PermitAddressee, PermittedSites],
})
export class PermitsModule {}
