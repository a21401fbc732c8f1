import { Module } from '@nestjs/common';
import { DirectoryModule } from '../directory/directory.module.js';
import { EnforcementModule } from '../enforcement/enforcement.module.js';
import { PermitsModule } from '../permits/permits.module.js';
import { HealthController } from './health.controller.js';
import { Heartbeat } from './heartbeat.js';
import { MetricsController } from './metrics.controller.js';
import { Recount } from './recount.js';
import { Vitals } from './vitals.js';

@Module({
  imports: [DirectoryModule, EnforcementModule, PermitsModule],
  controllers: [HealthController, MetricsController],
  providers: [Vitals, Heartbeat, Recount],
})
export class OperationsModule {}
