import { Get, Param, Query, Redirect } from '@nestjs/common';
import { casePage } from '../../../cases/case.entity.js';
import { Cases } from '../../../cases/cases.service.js';
import { CaseFiles } from '../../../cases/files/case-files.service.js';
import { DutyQuery } from '../../../cases/tasks/duty-task.js';
import { dutyHref } from '../../../cases/tasks/task.js';
import { Caller, StaffPages } from '../../../platform/auth/access.guard.js';
import type { Staff } from '../../../platform/auth/staff.js';
import { FilteredPageQuery } from '../../../platform/web/paging.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { Parties } from '../../../town/parties/parties.service.js';
import { EnforcementCases } from '../../enforcement/enforcement-cases.service.js';
import { PermitCases } from '../permit-cases.service.js';
import { PermitListPage } from './list.page.js';
import { PermitPage } from './permit.page.js';
import { permitProgress } from './tasks.js';

@StaffPages('staff/permits')
export class PermitPagesController {
  constructor(
    private readonly allCases: Cases,
    private readonly cases: PermitCases,
    private readonly enforcement: EnforcementCases,
    private readonly directory: Directory,
    private readonly parties: Parties,
    private readonly files: CaseFiles,
  ) {}

  @Get()
  async list(@Query() query: FilteredPageQuery, @Caller() staff: Staff) {
    const towns = this.directory.listTowns(staff).filter(({ permits }) => permits);
    return (
      <PermitListPage
        {...{ query, towns }}
        views={await this.cases.list(staff, query)}
        parties={await this.parties.choices(staff)}
      />
    );
  }

  @Get(':permit/do')
  @Redirect()
  async meet(@Param('permit') id: string, @Query() { duty }: DutyQuery, @Caller() staff: Staff) {
    const { tasks } = permitProgress(await this.cases.read(id, staff));
    return { url: dutyHref(tasks, duty, casePage(id, 'permit')) };
  }

  @Get([':permit', ':permit/:part'])
  async show(
    @Param('permit') id: string,
    @Param('part') part: string | undefined,
    @Caller() staff: Staff,
  ) {
    const view = await this.cases.read(id, staff);
    const props = {
      view,
      part,
      timeline: await this.allCases.timeline(id, view.town),
      parties: await this.parties.choices({ towns: [view.town.id] }),
      cases: await this.enforcement.arisingFrom(id),
      files: await this.files.list(id),
      link: await this.cases.findLink(id),
    };
    return <PermitPage {...props} />;
  }
}
