import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Allow, Caller } from '../../accounts/access.js';
import { type Staff, STAFF_ROLES } from '../../accounts/staff.js';
import { Database } from '../../database/database.js';
import { Directory } from '../../directory/directory.js';
import { Parties } from '../../directory/parties/parties.js';
import { Proceedings } from '../../enforcement/proceedings.js';
import { entryOf, linksOf } from '../../ledger/history.js';
import { Permits } from '../../permits/permits.js';
import { PermitAddressee } from '../../permits/permittee/addressee.js';
import { timelineOf } from '../../spills/timeline.js';
import { PageQuery } from '../../web/paging.js';
import { PermitListPage } from './list.page.js';
import { PermitPage } from './permit.page.js';

@Controller('staff/permits')
@Allow(...STAFF_ROLES)
@ApiExcludeController()
export class PermitPagesController {
  constructor(
    private readonly database: Database,
    private readonly permits: Permits,
    private readonly addressee: PermitAddressee,
    private readonly proceedings: Proceedings,
    private readonly directory: Directory,
    private readonly parties: Parties,
  ) {}

  @Get()
  async list(@Query() query: PageQuery, @Caller() staff: Staff) {
    const towns = this.directory.townsOf(staff).filter(({ permits }) => permits);
    return (
      <PermitListPage
        towns={towns}
        page={query.page}
        projects={await this.permits.list(staff, query)}
        parties={await this.parties.list(staff)}
      />
    );
  }

  @Get(':permit')
  async show(@Param('permit') id: string, @Caller() staff: Staff) {
    const project = await this.permits.read(id, staff);
    const entries = (await linksOf(this.database.manager, id)).map(entryOf);
    return (
      <PermitPage
        project={project}
        timeline={timelineOf(entries, project.town)}
        parties={await this.parties.list({ towns: [project.town.id] })}
        cases={await this.proceedings.arisingFrom(id)}
        link={await this.addressee.linkOf(id)}
      />
    );
  }
}
