import { Module } from '@nestjs/common';
import { LedgerModule } from '../../platform/ledger/ledger.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { DirectoryModule } from '../../town/directory/directory.module.js';
import { ImportPagesController } from './import-pages.controller.js';
import { ImportsController } from './imports.controller.js';
import { SpillLogs } from './logs/spill-logs.service.js';
import { Uploads } from './uploads.service.js';

@Module({
  imports: [LedgerModule, DirectoryModule, SpillsModule],
  controllers: [ImportsController, ImportPagesController],
  providers: [SpillLogs, Uploads],
})
export class ImportsModule {}
