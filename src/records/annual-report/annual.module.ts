import { Module } from '@nestjs/common';
import { AnnualPagesController } from './annual-pages.controller.js';
import { AnnualReports } from './annual-reports.service.js';
import { AnnualController } from './annual.controller.js';

@Module({
  controllers: [AnnualController, AnnualPagesController],
  providers: [AnnualReports],
})
export class AnnualModule {}
