import { Module } from '@nestjs/common';
import { DirectoryModule } from '../directory/directory.module.js';
import { ClocksController } from './clocks.controller.js';
import { Duties } from './duties.js';

@Module({
  imports: [DirectoryModule],
  controllers: [ClocksController],
  providers: [Duties],
  exports: [Duties],
})
export class DutiesModule {}
