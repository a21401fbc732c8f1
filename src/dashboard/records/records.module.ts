import { Module } from '@nestjs/common';
import { DirectoryModule } from '../../directory/directory.module.js';
import { RetentionModule } from '../../retention/retention.module.js';
import { RecordPagesController } from './records.controller.js';

@Module({ imports: [DirectoryModule, RetentionModule], controllers: [RecordPagesController] })
export class RecordsModule {}
