import { Get, Param, Query } from '@nestjs/common';
import { Caller, StaffPages } from '../../../platform/auth/access.guard.js';
import { type Staff } from '../../../platform/auth/staff.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { Register, RegisterQuery } from '../site-records/register.service.js';
import { TownRecords } from '../town-records.service.js';
import { KeptPage } from './kept.page.js';
import { RegisterPage } from './register.page.js';
import { StubPage, TownRecordsPage } from './town.page.js';

@StaffPages('staff/records')
export class RecordPagesController {
  constructor(
    private readonly register: Register,
    private readonly records: TownRecords,
    private readonly directory: Directory,
  ) {}

  @Get()
  async list(@Query() query: RegisterQuery, @Caller() staff: Staff) {
    const page = await this.register.page(query, staff);
    return <RegisterPage {...page} query={query} towns={this.directory.listTowns(staff)} />;
  }

  @Get('town')
  async town(@Caller() staff: Staff) {
    return <TownRecordsPage {...await this.records.overview(staff)} />;
  }

  @Get(':reference')
  async show(@Param('reference') reference: string, @Caller() staff: Staff) {
    const stub = await this.records.stub(reference, staff);
    return stub ? (
      <StubPage {...stub} />
    ) : (
      <KeptPage {...await this.records.kept(reference, staff)} />
    );
  }
}
