import { Module } from '@nestjs/common';
import { DirectoryModule } from '../directory/directory.module.js';
import { PartiesModule } from '../directory/parties/parties.module.js';
import { DutiesModule } from '../duties/duties.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { OutboxModule } from '../outbox/outbox.module.js';
import { SpillsModule } from '../spills/spills.module.js';
import { Disposals } from './disposals.js';
import { Erasures } from './erasure/erasures.js';
import { OpenMatters } from './open-matters.js';
import { RecordPapersController } from './record-papers.controller.js';
import { RecordPapers } from './record-papers.js';
import { AttestationRequests } from './register/attestation-requests.js';
import { Checks } from './register/checks.js';
import { RegisterController } from './register/register.controller.js';
import { Register } from './register/register.js';
import { TownRecordsController } from './town-records.controller.js';
import { TownRecords } from './town-records.js';

const shared = [RecordPapers, Register, Checks, TownRecords, OpenMatters];

@Module({
  imports: [LedgerModule, OutboxModule, DirectoryModule, PartiesModule, DutiesModule, SpillsModule],
  controllers: [RecordPapersController, RegisterController, TownRecordsController],
  providers: [...shared, AttestationRequests, Disposals, Erasures],
  exports: shared,
})
export class RetentionModule {}
