import { Module } from '@nestjs/common';
import { DirectoryModule } from '../directory/directory.module.js';
import { HealthController } from './health.controller.js';
import { Heartbeat } from './heartbeat.js';
import { MetricsController } from './metrics.controller.js';
import { Vitals } from './vitals.js';

@Module({
  imports: [DirectoryModule],
  controllers: [HealthController, MetricsController],
  providers: [Vitals, Heartbeat],
})
export class OperationsModule {}
