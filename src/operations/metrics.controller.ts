import { Controller, Get, Res } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Gauge, Registry } from 'prom-client';
import { Allow, Caller } from '../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../platform/auth/staff.js';
import { ForbiddenError } from '../platform/errors/domain-error.js';
import { Log } from '../platform/log/log.js';
import { HealthChecks } from './health-checks.service.js';

@ApiTags('Health')
@Controller('metrics')
@Allow(...STAFF_ROLES)
export class MetricsController {
  constructor(
    private readonly checks: HealthChecks,
    private readonly log: Log,
  ) {}

  @Get()
  @ApiOperation({ summary: 'Prometheus metrics. Needs a token that covers every town.' })
  async metrics(@Caller() staff: Staff, @Res({ passthrough: true }) response: Response) {
    if (staff.towns) throw new ForbiddenError('The metrics are of every town.');
    const { waiting, unanswered, stalled, unreachable } = await this.checks.read();
    const now = new Registry();
    const gauge = (name: string, help: string, value: number) =>
      new Gauge({ name, help, registers: [now] }).set(value);
    gauge('spillway_deliveries_waiting', 'Messages that have not left yet.', waiting);
    gauge('spillway_alerts_unanswered', 'Urgent alerts whose call lists are running.', unanswered);
    gauge('spillway_sender_stalled', '1 if due work has waited over a minute.', Number(stalled));
    gauge(
      'spillway_departments_unreachable',
      'Departments that cannot be reached now.',
      unreachable.length,
    );
    gauge('process_resident_memory_bytes', 'Resident memory.', process.memoryUsage.rss());
    response.type(now.contentType);
    return Registry.merge([now, this.log.metrics.registry]).metrics();
  }
}
