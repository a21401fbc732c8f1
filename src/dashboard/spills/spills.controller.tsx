import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Allow, Caller } from '../../accounts/access.js';
import { Accounts } from '../../accounts/accounts.js';
import { RESPONDERS, type Staff, STAFF_ROLES } from '../../accounts/staff.js';
import { Directory } from '../../directory/directory.js';
import { Parties } from '../../directory/parties/parties.js';
import { Proceedings } from '../../enforcement/proceedings.js';
import { PermittedSites } from '../../permits/permitted-sites.js';
import { Settings } from '../../settings/settings.js';
import { CORRECTABLE, type CorrectableName } from '../../spills/casework/correctable.js';
import { Entries } from '../../spills/casework/entries.js';
import { Dossiers } from '../../spills/dossiers.js';
import { Search, SpillQuery } from '../../spills/search.js';
import { OneOf, RequiredOneOf, Text } from '../../web/fields.js';
import { CorrectPage } from './correct.page.js';
import { ListPage } from './list.page.js';
import { SpillPage } from './spill.page.js';

class ListQuery extends SpillQuery {
  @OneOf(['list', 'map']) view?: string;
}

class CorrectQuery {
  @RequiredOneOf(Object.keys(CORRECTABLE)) fact!: CorrectableName;
  @Text() of?: string;
}

@Controller('staff/spills')
@Allow(...STAFF_ROLES)
@ApiExcludeController()
export class SpillPagesController {
  constructor(
    private readonly search: Search,
    private readonly dossiers: Dossiers,
    private readonly directory: Directory,
    private readonly parties: Parties,
    private readonly accounts: Accounts,
    private readonly proceedings: Proceedings,
    private readonly sites: PermittedSites,
    private readonly entries: Entries,
    private readonly settings: Settings,
  ) {}

  @Get()
  async list(@Query() query: ListQuery, @Caller() staff: Staff) {
    const size = query.view === 'map' ? 500 : 50;
    const found = await this.search.page(query, staff, size + 1);
    const [towns, { tiles }] = [this.directory.townsOf(staff), this.settings];
    return (
      <ListPage
        {...{ query, towns, tiles }}
        spills={found.slice(0, size)}
        hasMore={found.length > size}
      />
    );
  }

  @Get(':reference')
  async show(@Param('reference') reference: string, @Caller() staff: Staff) {
    const dossier = await this.dossiers.of(reference, staff);
    return (
      <SpillPage
        dossier={dossier}
        parties={await this.parties.list({ towns: [dossier.town.id] })}
        people={await this.accounts.namesIn(dossier.town.id)}
        cases={await this.proceedings.arisingFrom(reference)}
        permits={await this.sites.at(dossier.spill)}
        signs={this.entries.signs}
        tiles={this.settings.tiles}
      />
    );
  }

  @Get(':reference/correct')
  @Allow(...RESPONDERS)
  async correct(
    @Param('reference') reference: string,
    @Query() query: CorrectQuery,
    @Caller() staff: Staff,
  ) {
    const dossier = await this.dossiers.of(reference, staff);
    return <CorrectPage dossier={dossier} fact={query.fact} of={query.of} />;
  }
}
