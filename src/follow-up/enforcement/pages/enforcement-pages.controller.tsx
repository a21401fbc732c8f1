import { Get, Param, Query, Redirect } from '@nestjs/common';
import { casePage } from '../../../cases/case.entity.js';
import { Cases } from '../../../cases/cases.service.js';
import { CaseFiles } from '../../../cases/files/case-files.service.js';
import { DutyQuery } from '../../../cases/tasks/duty-task.js';
import { dutyHref } from '../../../cases/tasks/task.js';
import { Allow, Caller, StaffPages } from '../../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../../platform/auth/staff.js';
import { FilteredPageQuery } from '../../../platform/web/paging.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { ServedTown } from '../../../town/directory/served-town.decorator.js';
import { Parties } from '../../../town/parties/parties.service.js';
import type { Town } from '../../../town/rulebook/town.js';
import { EnforcementCases } from '../enforcement-cases.service.js';
import { Noncompliance, PeriodInput } from '../noncompliance/noncompliance.service.js';
import { enforcementProgress } from '../tasks/tasks.js';
import { DraftPage, InstrumentPage } from './instrument.page.js';
import { EnforcementListPage } from './list.page.js';
import { NoncompliancePage } from './noncompliance.page.js';
import { ViolationPage } from './violation.page.js';

@StaffPages('staff/enforcement')
export class EnforcementPagesController {
  constructor(
    private readonly allCases: Cases,
    private readonly cases: EnforcementCases,
    private readonly noncompliance: Noncompliance,
    private readonly directory: Directory,
    private readonly parties: Parties,
    private readonly files: CaseFiles,
  ) {}

  @Get()
  async list(@Query() query: FilteredPageQuery, @Caller() staff: Staff) {
    const towns = this.directory.listTowns(staff).filter(({ enforcement }) => enforcement);
    return (
      <EnforcementListPage
        {...{ query, towns }}
        cases={await this.cases.list(staff, query)}
        parties={await this.parties.choices(staff)}
      />
    );
  }

  @Get('noncompliance/:town')
  async review(@ServedTown() town: Town, @Query() period: PeriodInput) {
    const review = await this.noncompliance.review(town, period);
    return <NoncompliancePage review={review} notice={this.noncompliance.notice(review)} />;
  }

  @Get(':violation/do')
  @Redirect()
  async meet(@Param('violation') id: string, @Query() { duty }: DutyQuery, @Caller() staff: Staff) {
    const { tasks } = enforcementProgress(await this.cases.read(id, staff));
    return { url: dutyHref(tasks, duty, casePage(id, 'enforcement')) };
  }

  /** `part` names one of the case's pages, or is the id of one of its papers. */
  @Get([':violation', ':violation/:part'])
  async show(
    @Param('violation') id: string,
    @Param('part') part: string | undefined,
    @Caller() staff: Staff,
  ) {
    const view = await this.cases.read(id, staff);
    const instrument = view.instruments.find((each) => each.id === part);
    if (instrument) return <InstrumentPage view={view} instrument={instrument} />;
    const timeline = await this.allCases.timeline(id, view.town);
    const parties = await this.parties.choices({ towns: [view.town.id] });
    return (
      <ViolationPage {...{ view, part, timeline, parties }} files={await this.files.list(id)} />
    );
  }

  @Get(':violation/:instrument/draft')
  @Allow(...CASEWORKERS)
  async draft(
    @Param('violation') id: string,
    @Param('instrument') instrument: string,
    @Caller() staff: Staff,
  ) {
    const view = await this.cases.read(id, staff);
    return <DraftPage view={view} instrument={view.instrument(instrument)} />;
  }
}
