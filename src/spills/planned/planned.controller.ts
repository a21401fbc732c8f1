import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { PlannedDischarges, PlannedInput } from './planned-discharges.service.js';

@ApiTags('Planned discharges')
@Controller('api/v1/planned-discharges')
@Allow(...CASEWORKERS)
export class PlannedController {
  constructor(private readonly planned: PlannedDischarges) {}

  @Get()
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'The register of dye tests, written approvals and NPDES permits.' })
  async list(@Caller() staff: Staff) {
    return { planned: await this.planned.list(staff) };
  }

  @Post()
  @ApiOperation({ summary: 'Adds to the register.' })
  add(@Body() input: PlannedInput, @Caller() staff: Staff) {
    return this.planned.add(input, staff);
  }

  @Post(':planned/withdraw')
  @ApiOperation({ summary: 'Withdraws an entry, which stays on the register.' })
  withdraw(@Param('planned') id: string, @Caller() staff: Staff) {
    return this.planned.withdraw(id, staff);
  }
}
