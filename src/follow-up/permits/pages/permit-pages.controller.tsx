import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { buildTimeline } from '../../../cases/timeline/timeline.js';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { loadEntries, parseEntry } from '../../../platform/ledger/history.js';
import { PageQuery } from '../../../platform/web/paging.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { Parties } from '../../../town/parties/parties.service.js';
import { EnforcementCases } from '../../enforcement/enforcement-cases.service.js';
import { Permits } from '../permits.service.js';
import { PermitAddressee } from '../permittee/addressee.service.js';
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
    private readonly cases: EnforcementCases,
    private readonly directory: Directory,
    private readonly parties: Parties,
  ) {}

  @Get()
  async list(@Query() query: PageQuery, @Caller() staff: Staff) {
    const towns = this.directory.listTowns(staff).filter(({ permits }) => permits);
    return (
      <PermitListPage
        towns={towns}
        page={query.page}
        views={await this.permits.list(staff, query)}
        parties={await this.parties.list(staff)}
      />
    );
  }

  @Get(':permit')
  async show(@Param('permit') id: string, @Caller() staff: Staff) {
    const view = await this.permits.read(id, staff);
    const entries = (await loadEntries(this.database.manager, id)).map(parseEntry);
    return (
      <PermitPage
        view={view}
        timeline={buildTimeline(entries, view.town)}
        parties={await this.parties.list({ towns: [view.town.id] })}
        cases={await this.cases.arisingFrom(id)}
        link={await this.addressee.findLink(id)}
      />
    );
  }
}
