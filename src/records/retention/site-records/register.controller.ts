import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff, STAFF_ROLES } from '../../../platform/auth/staff.js';
import { SpillCases } from '../../../spills/spill-cases.service.js';
import { Checks, InspectionInput, AttestationInput } from './checks.service.js';
import { Register, RegisterQuery } from './register.service.js';

@ApiTags('Retention')
@Controller('api/v1')
@Allow(...CASEWORKERS)
export class RegisterController {
  constructor(
    private readonly register: Register,
    private readonly cases: SpillCases,
    private readonly checks: Checks,
  ) {}

  @Get('records')
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'The register of site records, a page at a time.' })
  list(@Query() query: RegisterQuery, @Caller() staff: Staff) {
    return this.register.page(query, staff);
  }

  @Post('spills/:reference/record-inspections')
  @ApiOperation({ summary: 'Records that the site record was seen on site, or was missing.' })
  inspect(@Param('reference') id: string, @Body() input: InspectionInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, ({ file, by }) => this.checks.inspect(file, input, by));
  }

  @Post('spills/:reference/attestations')
  @ApiOperation({ summary: 'Logs an attestation that was given on paper.' })
  attest(@Param('reference') id: string, @Body() input: AttestationInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, ({ file, by }) => this.checks.attest(file, input, { by }));
  }
}
