import { Module } from '@nestjs/common';
import { AlertsModule } from '../alerts/alerts.module.js';
import { AttachmentsModule } from '../attachments/attachments.module.js';
import { DirectoryModule } from '../directory/directory.module.js';
import { PartiesModule } from '../directory/parties/parties.module.js';
import { DutiesModule } from '../duties/duties.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { OutboxModule } from '../outbox/outbox.module.js';
import { Additions } from './additions.js';
import { Cases } from './casework/cases.js';
import { CaseworkController } from './casework/casework.controller.js';
import { ChasingController } from './casework/chasing.controller.js';
import { Chasing } from './casework/chasing.js';
import { Closing } from './casework/closing.js';
import { ConfirmationsController } from './casework/confirmations.controller.js';
import { Corrections } from './casework/corrections.js';
import { Entries } from './casework/entries.js';
import { FilesController } from './casework/files.controller.js';
import { Links } from './casework/links.js';
import { ResponseController } from './casework/response.controller.js';
import { Responsibility } from './casework/responsibility.js';
import { StandDowns } from './casework/stand-downs.js';
import { Classifier } from './classifier.js';
import { Dossiers } from './dossiers.js';
import { PlannedDischarges } from './planned/planned-discharges.js';
import { PlannedController } from './planned/planned.controller.js';
import { Reports } from './reports.js';
import { Revisions } from './revisions.js';
import { Search } from './search.js';
import { SpillAddressee } from './spill-addressee.js';
import { SpillDuties } from './spill-duties.js';
import { SpillsController } from './spills.controller.js';
import { Spills } from './spills.js';

const taking = [Reports, Additions, Classifier, SpillDuties];
const reading = [Spills, Dossiers, Search, PlannedDischarges];
const casework = [Cases, Entries, Corrections, Responsibility, Links, Closing, Chasing];

@Module({
  imports: [
    LedgerModule,
    OutboxModule,
    AttachmentsModule,
    DirectoryModule,
    PartiesModule,
    AlertsModule,
    DutiesModule,
  ],
  controllers: [
    SpillsController,
    CaseworkController,
    ResponseController,
    FilesController,
    ConfirmationsController,
    ChasingController,
    PlannedController,
  ],
  providers: [...taking, ...reading, ...casework, SpillAddressee, Revisions, StandDowns],
  exports: [...taking, ...reading, ...casework, SpillAddressee],
})
export class SpillsModule {}
