import { Controller, Get, Param, Redirect } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Allow, Caller } from '../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../platform/auth/staff.js';
import { casePage } from './case.entity.js';
import { Cases } from './cases.service.js';

@Controller('staff/cases')
@Allow(...STAFF_ROLES)
@ApiExcludeController()
export class CasesController {
  constructor(private readonly cases: Cases) {}

  @Get(':reference')
  @Redirect()
  async show(@Param('reference') reference: string, @Caller() staff: Staff) {
    const { id, kind } = await this.cases.find(undefined, reference, staff);
    return { url: casePage(id, kind) };
  }
}
