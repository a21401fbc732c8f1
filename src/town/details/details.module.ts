import { Module } from '@nestjs/common';
import { DetailsController } from './details.controller.js';
import { TownDetailsService } from './details.service.js';
import { KnownDetails } from './known-details.job.js';
import { HomeController } from './home.controller.js';
import { SealsController } from './seals.controller.js';

@Module({
  controllers: [DetailsController, SealsController, HomeController],
  providers: [TownDetailsService, KnownDetails],
  exports: [KnownDetails],
})
export class DetailsModule {}
