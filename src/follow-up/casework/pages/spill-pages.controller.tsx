import { Get, Param, Query, Redirect } from '@nestjs/common';
import { Incidents } from '../../../alerts/incidents.service.js';
import { DutyQuery } from '../../../cases/tasks/duty-task.js';
import { dutyHref } from '../../../cases/tasks/task.js';
import { Allow, Caller, StaffPages } from '../../../platform/auth/access.guard.js';
import { Accounts } from '../../../platform/auth/accounts.service.js';
import { RESPONDERS, type Staff } from '../../../platform/auth/staff.js';
import { Events } from '../../../platform/events/events.service.js';
import { Settings } from '../../../platform/settings/settings.js';
import { OneOf, RequiredOneOf, Text } from '../../../platform/web/fields.js';
import { TownRecords } from '../../../records/retention/town-records.service.js';
import { SpillQuery, SpillSearch } from '../../../spills/search/search.service.js';
import { SpillViews } from '../../../spills/spill-views.service.js';
import { spillPage } from '../../../spills/spill.entity.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { Parties } from '../../../town/parties/parties.service.js';
import { KnownSites } from '../../../town/sites/known-sites.job.js';
import { EnforcementCases } from '../../enforcement/enforcement-cases.service.js';
import { MailStore } from '../../mailbox/mail-store.service.js';
import { PermittedSites } from '../../permits/permitted-sites.service.js';
import { CORRECTABLE, type CorrectableName } from '../corrections/correctable.js';
import { CorrectPage } from './correct.page.js';
import { ListPage } from './list.page.js';
import { SpillPage } from './spill.page.js';
import { TasksSought } from './tasks-sought.js';
import { spillProgress } from './tasks.js';

class ListQuery extends SpillQuery {
  @OneOf(['list', 'map']) view?: string;
}

class CorrectQuery {
  @RequiredOneOf(Object.keys(CORRECTABLE)) fact!: CorrectableName;
  @Text() of?: string;
}

@StaffPages('staff/spills')
export class SpillPagesController {
  constructor(
    private readonly search: SpillSearch,
    private readonly views: SpillViews,
    private readonly directory: Directory,
    private readonly parties: Parties,
    private readonly accounts: Accounts,
    private readonly cases: EnforcementCases,
    private readonly sites: PermittedSites,
    private readonly mail: MailStore,
    private readonly settings: Settings,
    private readonly knownSites: KnownSites,
    private readonly incidents: Incidents,
    private readonly records: TownRecords,
    private readonly events: Events,
  ) {}

  @Get()
  async list(@Query() query: ListQuery, @Caller() staff: Staff) {
    const size = query.view === 'map' ? 500 : 50;
    const found = await this.search.page(query, staff, size + 1);
    const [towns, { tiles }] = [this.directory.listTowns(staff), this.settings];
    return (
      <ListPage
        {...{ query, towns, tiles }}
        spills={found.slice(0, size)}
        hasMore={found.length > size}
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
    const view = await this.views.of(reference, staff);
    return <CorrectPage view={view} fact={query.fact} of={query.of} />;
  }

  @Get(':reference/do')
  @Redirect()
  async meet(
    @Param('reference') reference: string,
    @Query() { duty }: DutyQuery,
    @Caller() staff: Staff,
  ) {
    const { tasks } = spillProgress(await this.views.of(reference, staff));
    return { url: dutyHref(tasks, duty, spillPage(reference)) };
  }

  @Get([':reference', ':reference/:part'])
  async show(
    @Param('reference') reference: string,
    @Param('part') part: string | undefined,
    @Caller() staff: Staff,
  ) {
    const view = await this.views.of(reference, staff);
    const linked = await this.incidents.read(view.linked.map((other) => other.reference));
    const props = {
      view,
      part,
      linkedAlerts: [...linked].map(([other, { alerts }]) => ({ reference: other, alerts })),
      moreTasks: (await this.events.publish(new TasksSought(view))).tasks,
      parties: await this.parties.choices({ towns: [view.town.id] }),
      people: await this.accounts.namesIn(view.town.id),
      cases: await this.cases.arisingFrom(reference),
      holds: await this.records.holds(view.spill),
      permits: await this.sites.at(view.spill),
      mail: await this.mail.about(reference),
      sites: this.knownSites.at(view.spill, view.reports[0]?.reporterPhone ?? null),
      tiles: this.settings.tiles,
    };
    return <SpillPage {...props} />;
  }
}
