import { Module } from '@nestjs/common';
import { EnforcementModule } from '../follow-up/enforcement/enforcement.module.js';
import { PermitsModule } from '../follow-up/permits/permits.module.js';
import { DirectoryModule } from '../town/directory/directory.module.js';
import { HealthChecks } from './health-checks.service.js';
import { HealthController } from './health.controller.js';
import { Heartbeat } from './heartbeat.job.js';
import { MetricsController } from './metrics.controller.js';
import { Recount } from './recount.job.js';

@Module({
  imports: [DirectoryModule, EnforcementModule, PermitsModule],
  controllers: [HealthController, MetricsController],
  providers: [HealthChecks, Heartbeat, Recount],
})
export class OperationsModule {}
