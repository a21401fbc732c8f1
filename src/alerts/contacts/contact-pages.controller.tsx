import { Get, Param, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Allow, Caller, StaffPages } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../platform/auth/staff.js';
import { Text } from '../../platform/web/fields.js';
import { readRequestState } from '../../platform/web/request-context.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Reachability } from '../../town/directory/reachability.service.js';
import { findContact } from '../../town/directory/roster-draft.js';
import { ForTown, type TownRequest } from '../../town/directory/served-town.decorator.js';
import { Drills } from '../drills/drills.service.js';
import { requireContact } from './changes.js';
import { ContactViews } from './contact-views.service.js';
import { NewContactPage } from './contact.form.js';
import { ContactPage } from './contact.page.js';
import { ContactsPage, TownsPage } from './contacts.page.js';
import { TwoWeeksPage } from './two-weeks.page.js';

class OnStep {
  @Text() step?: string;
}

@StaffPages('staff/contacts')
export class ContactsPagesController {
  constructor(
    private readonly views: ContactViews,
    private readonly directory: Directory,
    private readonly reachability: Reachability,
    private readonly drills: Drills,
  ) {}

  @Get()
  async start(@Caller() staff: Staff) {
    const towns = await this.views.listTowns(staff);
    const live = towns.filter((each) => each.live);
    const [only, another] = live.length > 0 ? live : towns;
    if (!only || another) return <TownsPage towns={towns} />;
    return this.town({ town: only.town.id, staff });
  }

  @Get(':town')
  async town(@ForTown() request: TownRequest) {
    const view = await this.views.of(request);
    const towns = this.directory.listTowns(request.staff);
    return (
      <ContactsPage
        view={view}
        others={towns.filter((town) => town.id !== view.town.id)}
        faults={await this.reachability.faultsInGoingLive(view.roster)}
        practice={await this.directory.inPractice()}
        drill={await this.drills.lastDrill(view.town.id)}
      />
    );
  }

  @Get(':town/fortnight')
  async twoWeeks(@ForTown() request: TownRequest) {
    return <TwoWeeksPage view={await this.views.of(request)} />;
  }

  @Get(':town/new')
  @Allow(...CASEWORKERS)
  async add(@ForTown() request: TownRequest, @Query() { step }: OnStep) {
    return <NewContactPage view={await this.views.of(request)} values={{ step }} />;
  }

  @Get(':town/people/:id')
  async contact(
    @ForTown() request: TownRequest,
    @Param('id') id: string,
    @Res({ passthrough: true }) response: Response,
  ) {
    const view = await this.views.of(request);
    const { refused } = readRequestState(response);
    if (refused && view.edits && !findContact(view.roster, id)) {
      return <NewContactPage view={view} values={refused.values} removed />;
    }
    const found = requireContact(view.roster, id);
    const test = await this.drills.lastTest(view.town.id, id);
    return <ContactPage view={view} {...found} test={test} />;
  }
}
