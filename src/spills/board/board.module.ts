import { Module } from '@nestjs/common';
import { AlertsModule } from '../../alerts/alerts.module.js';
import { SpillsModule } from '../spills.module.js';
import { BoardController } from './board.controller.js';
import { Board } from './board.service.js';

@Module({
  imports: [AlertsModule, SpillsModule],
  controllers: [BoardController],
  providers: [Board],
  exports: [Board],
})
export class BoardModule {}
