import { Module } from '@nestjs/common';
import { DirectoryModule } from '../town/directory/directory.module.js';
import { HealthChecks } from './health-checks.service.js';
import { HealthController } from './health.controller.js';
import { Heartbeat } from './heartbeat.job.js';
import { MetricsController } from './metrics.controller.js';

@Module({
  imports: [DirectoryModule],
  controllers: [HealthController, MetricsController],
  providers: [HealthChecks, Heartbeat],
})
export class OperationsModule {}
