import { Module } from '@nestjs/common';
import { DirectoryModule } from '../directory/directory.module.js';
import { PartiesModule } from '../directory/parties/parties.module.js';
import { DutiesModule } from '../duties/duties.module.js';
import { EnforcementModule } from '../enforcement/enforcement.module.js';
import { EvidenceModule } from '../evidence/evidence.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { PermitEvidenceController } from './evidence.controller.js';
import { NeedController } from './need/need.controller.js';
import { PermitsController } from './permits.controller.js';
import { Permits } from './permits.js';
import { PermitAddressee } from './permittee/addressee.js';
import { PermitteeController } from './permittee/permittee.controller.js';
import { PermittedSites } from './permitted-sites.js';

@Module({
  imports: [
    LedgerModule,
    DirectoryModule,
    PartiesModule,
    DutiesModule,
    EnforcementModule,
    EvidenceModule,
  ],
  controllers: [NeedController, PermitsController, PermitEvidenceController, PermitteeController],
  providers: [Permits, PermitAddressee, PermittedSites],
  exports: [Permits, PermitAddressee, PermittedSites],
})
export class PermitsModule {}
