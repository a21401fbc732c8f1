import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Allow, Caller } from '../../accounts/access.js';
import { type Staff, STAFF_ROLES } from '../../accounts/staff.js';
import { Database } from '../../database/database.js';
import { Directory } from '../../directory/directory.js';
import { Parties } from '../../directory/parties/parties.js';
import { Noncompliance, PeriodInput } from '../../enforcement/noncompliance/noncompliance.js';
import { Proceedings } from '../../enforcement/proceedings.js';
import { entryOf, linksOf } from '../../ledger/history.js';
import { timelineOf } from '../../spills/timeline.js';
import { PageQuery } from '../../web/paging.js';
import { InstrumentPage } from './instrument.page.js';
import { EnforcementListPage } from './list.page.js';
import { NoncompliancePage } from './noncompliance.page.js';
import { ViolationPage } from './violation.page.js';

@Controller('staff/enforcement')
@Allow(...STAFF_ROLES)
@ApiExcludeController()
export class EnforcementPagesController {
  constructor(
    private readonly database: Database,
    private readonly proceedings: Proceedings,
    private readonly noncompliance: Noncompliance,
    private readonly directory: Directory,
    private readonly parties: Parties,
  ) {}

  @Get()
  async list(@Query() query: PageQuery, @Caller() staff: Staff) {
    const towns = this.directory.townsOf(staff).filter(({ enforcement }) => enforcement);
    return (
      <EnforcementListPage
        towns={towns}
        page={query.page}
        cases={await this.proceedings.list(staff, query)}
        parties={await this.parties.list(staff)}
      />
    );
  }

  @Get('noncompliance/:town')
  async review(@Param('town') town: string, @Query() period: PeriodInput, @Caller() staff: Staff) {
    const review = await this.noncompliance.review(town, period, staff);
    return <NoncompliancePage review={review} notice={this.noncompliance.notice(review)} />;
  }

  @Get(':violation')
  async show(@Param('violation') id: string, @Caller() staff: Staff) {
    const docket = await this.proceedings.read(id, staff);
    const timeline = timelineOf(
      (await linksOf(this.database.manager, id)).map(entryOf),
      docket.town,
    );
    return (
      <ViolationPage
        docket={docket}
        timeline={timeline}
        parties={await this.parties.list({ towns: [docket.town.id] })}
      />
    );
  }

  @Get(':violation/:instrument')
  async instrument(
    @Param('violation') id: string,
    @Param('instrument') instrument: string,
    @Caller() staff: Staff,
  ) {
    const docket = await this.proceedings.read(id, staff);
    return <InstrumentPage docket={docket} instrument={docket.instrument(instrument)} />;
  }
}
