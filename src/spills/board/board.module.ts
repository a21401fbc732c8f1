import { Module } from '@nestjs/common';
import { AlertsModule } from '../../alerts/alerts.module.js';
import { AuthModule } from '../../platform/auth/auth.module.js';
import { DirectoryModule } from '../../town/directory/directory.module.js';
import { SpillsModule } from '../spills.module.js';
import { BoardController } from './board.controller.js';
import { Board } from './board.service.js';

@Module({
  imports: [AuthModule, AlertsModule, DirectoryModule, SpillsModule],
  controllers: [BoardController],
  providers: [Board],
  exports: [Board],
})
export class BoardModule {}
