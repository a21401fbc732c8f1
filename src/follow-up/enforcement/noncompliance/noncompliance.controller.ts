import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff, STAFF_ROLES } from '../../../platform/auth/staff.js';
import { pdfDownload } from '../../../platform/web/pdf-download.js';
import { ServedTown } from '../../../town/directory/served-town.decorator.js';
import type { Town } from '../../../town/rulebook/town.js';
import { ListingInput, Noncompliance, PeriodInput } from './noncompliance.service.js';

@ApiTags('Enforcement')
@Controller('api/v1/towns/:town/noncompliance')
@Allow(...STAFF_ROLES)
export class NoncomplianceController {
  constructor(private readonly noncompliance: Noncompliance) {}

  @Get()
  @ApiOperation({
    summary: 'Candidates for significant noncompliance in twelve months, with their grounds.',
  })
  async review(@ServedTown() town: Town, @Query() period: PeriodInput) {
    const { from, to, cite, candidates } = await this.noncompliance.review(town, period);
    return { from, to, cite, candidates };
  }

  @Get('notice')
  @ApiOperation({ summary: 'The notice for the newspaper, as a PDF.' })
  async notice(@ServedTown() town: Town, @Query() period: PeriodInput) {
    return pdfDownload(this.noncompliance.notice(await this.noncompliance.review(town, period)));
  }

  @Post('decisions')
  @Allow(...CASEWORKERS)
  @ApiOperation({ summary: 'Records whether one party is to be listed.' })
  async decide(@ServedTown() town: Town, @Body() input: ListingInput, @Caller() staff: Staff) {
    await this.noncompliance.decide(await this.noncompliance.review(town, input), input, staff);
  }

  @Post('publication')
  @Allow(...CASEWORKERS)
  @ApiOperation({ summary: 'Records that the list was published today, and freezes it.' })
  async publish(@ServedTown() town: Town, @Body() period: PeriodInput, @Caller() staff: Staff) {
    await this.noncompliance.publish(await this.noncompliance.review(town, period), staff);
  }
}
