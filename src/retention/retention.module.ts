import { Module } from '@nestjs/common';
import { PartiesModule } from '../directory/parties/parties.module.js';
import { DutiesModule } from '../duties/duties.module.js';
import { SpillsModule } from '../spills/spills.module.js';
import { RecordPapersController } from './record-papers.controller.js';
import { RecordPapers } from './record-papers.js';

@Module({
  imports: [PartiesModule, DutiesModule, SpillsModule],
  controllers: [RecordPapersController],
  providers: [RecordPapers],
  exports: [RecordPapers],
})
export class RetentionModule {}
