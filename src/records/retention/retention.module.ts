import { Module } from '@nestjs/common';
import { CasesModule } from '../../cases/cases.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { PartiesModule } from '../../town/parties/parties.module.js';
import { DisposalObstacles } from './disposal-obstacles.service.js';
import { Disposals } from './disposals.service.js';
import { Erasures } from './erasure/erasures.service.js';
import { RecordPagesController } from './pages/record-pages.controller.js';
import { AttestationRequests } from './site-records/attestation-requests.job.js';
import { Checks } from './site-records/checks.service.js';
import { RecordPapersController } from './site-records/record-papers.controller.js';
import { RecordPapers } from './site-records/record-papers.service.js';
import { RegisterController } from './site-records/register.controller.js';
import { Register } from './site-records/register.service.js';
import { TownRecordsController } from './town-records.controller.js';
import { TownRecords } from './town-records.service.js';

const shared = [RecordPapers, Register, Checks, TownRecords, DisposalObstacles];

@Module({
  imports: [PartiesModule, CasesModule, SpillsModule],
  controllers: [
    RecordPapersController,
    RegisterController,
    TownRecordsController,
    RecordPagesController,
  ],
  providers: [...shared, AttestationRequests, Disposals, Erasures],
  exports: shared,
})
export class RetentionModule {}
