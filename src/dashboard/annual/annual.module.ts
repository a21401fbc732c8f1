import { Module } from '@nestjs/common';
import { DirectoryModule } from '../../directory/directory.module.js';
import { AnnualPagesController } from './annual-pages.controller.js';
import { AnnualReports } from './annual-reports.js';
import { AnnualController } from './annual.controller.js';

@Module({
  imports: [DirectoryModule],
  controllers: [AnnualController, AnnualPagesController],
  providers: [AnnualReports],
})
export class AnnualModule {}
