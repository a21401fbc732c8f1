import { Module } from '@nestjs/common';
import { DirectoryModule } from '../../directory/directory.module.js';
import { RetentionModule } from '../../retention/retention.module.js';
import { SpillsModule } from '../../spills/spills.module.js';
import { LayersModule } from '../layers/layers.module.js';
import { ExportsController } from './exports.controller.js';
import { Lists } from './lists.js';
import { SpillList } from './spill-list.js';

@Module({
  imports: [DirectoryModule, SpillsModule, RetentionModule, LayersModule],
  controllers: [ExportsController],
  providers: [SpillList, Lists],
})
export class ExportsModule {}
