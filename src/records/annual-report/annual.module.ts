import { Module } from '@nestjs/common';
import { DirectoryModule } from '../../town/directory/directory.module.js';
import { AnnualPagesController } from './annual-pages.controller.js';
import { AnnualReports } from './annual-reports.service.js';
import { AnnualController } from './annual.controller.js';

@Module({
  imports: [DirectoryModule],
  controllers: [AnnualController, AnnualPagesController],
  providers: [AnnualReports],
})
export class AnnualModule {}
