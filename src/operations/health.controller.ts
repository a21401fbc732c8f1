import { Controller, Get, HttpStatus, Res } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller, Public } from '../platform/auth/access.guard.js';
import { serves, type Staff } from '../platform/auth/staff.js';
import { Clock, SECOND } from '../platform/clock/clock.js';
import { Database } from '../platform/database/database.js';
import { UnavailableError } from '../platform/errors/domain-error.js';
import { HealthChecks, type Readings } from './health-checks.service.js';

/** Anyone can ask, so one reading serves everyone for this long. */
const FRESH_FOR = 5 * SECOND;

@ApiTags('Health')
@Controller('health')
@Public()
export class HealthController {
  private last: { at: number; readings: Promise<Readings> } | undefined;

  constructor(
    private readonly database: Database,
    private readonly checks: HealthChecks,
    private readonly clock: Clock,
  ) {}

  @Get('ready')
  @ApiOperation({ summary: '200 once reports can be taken, and 503 while they cannot.' })
  async ready() {
    await this.database.manager.query('SELECT 1').catch(databaseIsDown);
    return { status: 'ready' };
  }

  /** For a monitor, and never for a load balancer: reports must still be taken while this fails. */
  @Get('alerting')
  @ApiOperation({ summary: '503 while sending has stalled or a department cannot be reached.' })
  async alerting(@Caller() staff: Staff | null, @Res({ passthrough: true }) response: Response) {
    const at = this.clock.now().getTime();
    if (!this.last || Math.abs(at - this.last.at) >= FRESH_FOR)
      this.last = { at, readings: this.checks.read() };
    const { stalled, unreachable } = await this.last.readings.catch(databaseIsDown);
    const isWell = !stalled && unreachable.length === 0;
    response.status(isWell ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE);
    return {
      status: isWell ? 'well' : 'failing',
      senderStalled: stalled,
      unreachableDepartments: unreachable.length,
      // Which department is cut off is no business of the public's.
      which: staff
        ? unreachable.filter((name) => serves(staff, name.split('/')[0] ?? ''))
        : undefined,
    };
  }
}

function databaseIsDown(): never {
  throw new UnavailableError('The database is not answering.');
}
