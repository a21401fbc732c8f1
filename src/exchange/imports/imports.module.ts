import { Module } from '@nestjs/common';
import { SpillsModule } from '../../spills/spills.module.js';
import { ImportPagesController } from './import-pages.controller.js';
import { ImportsController } from './imports.controller.js';
import { SpillLogs } from './logs/spill-logs.service.js';
import { Uploads } from './uploads.service.js';

@Module({
  imports: [SpillsModule],
  controllers: [ImportsController, ImportPagesController],
  providers: [SpillLogs, Uploads],
})
export class ImportsModule {}
