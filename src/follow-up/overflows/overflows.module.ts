import { Module } from '@nestjs/common';
import { SpillsModule } from '../../spills/spills.module.js';
import { AdvisoriesInEffect } from './advisories-in-effect.service.js';
import { AdvisoriesController } from './advisories.controller.js';
import { OverflowsController } from './overflows.controller.js';
import { InventoryFigure } from './inventory-figure.service.js';

@Module({
  imports: [SpillsModule],
  controllers: [OverflowsController, AdvisoriesController],
  providers: [InventoryFigure, AdvisoriesInEffect],
})
export class OverflowsModule {}
