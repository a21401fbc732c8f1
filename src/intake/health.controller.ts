import { Controller, Get, HttpStatus } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Public } from '../accounts/access.js';
import { Database } from '../database/database.js';
import { Refusal } from '../web/refusal.js';

@ApiTags('Health')
@Controller('health')
@Public()
export class HealthController {
  constructor(private readonly database: Database) {}

  @Get('ready')
  @ApiOperation({ summary: '200 once reports can be taken, and 503 while they cannot.' })
  async ready() {
    await this.database.manager.query('SELECT 1').catch(() => {
      throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, 'The database is not answering.');
    });
    return { status: 'ready' };
  }
}
