import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { pdfDownload } from '../../platform/web/pdf-download.js';
import { annualPaper } from './annual-paper.js';
import { AnnualReports, YearInput } from './annual-reports.service.js';

@ApiTags('Annual report')
@Controller('api/v1/towns/:town/annual-report')
@Allow(...STAFF_ROLES)
export class AnnualController {
  constructor(private readonly reports: AnnualReports) {}

  @Get()
  @ApiOperation({ summary: "A permit year's figures, and the numbers behind its charts." })
  async json(@Caller() staff: Staff, @Param('town') town: string, @Query() { year }: YearInput) {
    return this.reports.of(await this.reports.scope(staff, town, year));
  }

  @Get('pdf')
  @ApiOperation({ summary: 'The same as a PDF.' })
  async pdf(@Caller() staff: Staff, @Param('town') town: string, @Query() { year }: YearInput) {
    const scope = await this.reports.scope(staff, town, year);
    return pdfDownload(annualPaper(await this.reports.of(scope), scope));
  }

  @Get('figures/:figure')
  @ApiOperation({ summary: 'The records that one figure counts.' })
  async records(
    @Caller() staff: Staff,
    @Param('town') town: string,
    @Param('figure') figure: string,
    @Query() { year }: YearInput,
  ) {
    return this.reports.records(await this.reports.scope(staff, town, year), figure);
  }
}
