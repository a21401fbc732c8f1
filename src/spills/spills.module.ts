import { Module } from '@nestjs/common';
import { AlertsModule } from '../alerts/alerts.module.js';
import { DirectoryModule } from '../directory/directory.module.js';
import { DutiesModule } from '../duties/duties.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { Additions } from './additions.js';
import { Classifier } from './classifier.js';
import { Confirmations } from './confirmations.js';
import { Reports } from './reports.js';
import { SpillDuties } from './spill-duties.js';
import { SpillsController } from './spills.controller.js';
import { Spills } from './spills.js';

@Module({
  imports: [LedgerModule, DirectoryModule, AlertsModule, DutiesModule],
  controllers: [SpillsController],
  providers: [Reports, Additions, Spills, Classifier, SpillDuties, Confirmations],
  exports: [Reports, Additions, Spills, Classifier],
})
export class SpillsModule {}
