import { Module } from '@nestjs/common';
import { HealthChecks } from './health-checks.service.js';
import { HealthController } from './health.controller.js';
import { Heartbeat } from './heartbeat.job.js';
import { MetricsController } from './metrics.controller.js';

@Module({
  controllers: [HealthController, MetricsController],
  providers: [HealthChecks, Heartbeat],
})
export class OperationsModule {}
