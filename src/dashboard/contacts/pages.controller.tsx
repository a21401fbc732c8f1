import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Response } from 'express';
import { Allow, Caller } from '../../accounts/access.js';
import { CASEWORKERS, type Staff, STAFF_ROLES } from '../../accounts/staff.js';
import { Drills } from '../../alerts/drills/drills.js';
import { contactOf } from '../../directory/changes.js';
import { Directory } from '../../directory/directory.js';
import { findContact } from '../../directory/edition.js';
import { Reachability } from '../../directory/reachability.js';
import { Text } from '../../web/fields.js';
import { visitOf } from '../../web/visit.js';
import { ContactPage } from './contact.page.js';
import { NewContactPage } from './contact.form.js';
import { ContactsPage, TownsPage } from './contacts.page.js';
import { FortnightPage } from './fortnight.page.js';
import { Sheets } from './sheet.js';

class OnStep {
  @Text() step?: string;
}

@ApiExcludeController()
@Allow(...STAFF_ROLES)
@Controller('staff/contacts')
export class ContactsPagesController {
  constructor(
    private readonly sheets: Sheets,
    private readonly directory: Directory,
    private readonly reachability: Reachability,
    private readonly drills: Drills,
  ) {}

  @Get()
  async start(@Caller() staff: Staff) {
    const towns = await this.sheets.townsOf(staff);
    const live = towns.filter((each) => each.live);
    const [only, another] = live.length > 0 ? live : towns;
    return only && !another ? this.town(only.town.id, staff) : <TownsPage towns={towns} />;
  }

  @Get(':town')
  async town(@Param('town') id: string, @Caller() staff: Staff) {
    const sheet = await this.sheets.of(id, staff);
    const towns = (await this.sheets.townsOf(staff)).map(({ town }) => town);
    return (
      <ContactsPage
        sheet={sheet}
        others={towns.filter((town) => town.id !== sheet.town.id)}
        faults={await this.reachability.faultsIn(sheet.roster)}
        practice={await this.directory.inPractice()}
        drill={await this.drills.lastDrill(sheet.town.id)}
      />
    );
  }

  @Get(':town/fortnight')
  async fortnight(@Param('town') town: string, @Caller() staff: Staff) {
    return <FortnightPage sheet={await this.sheets.of(town, staff)} />;
  }

  @Get(':town/new')
  @Allow(...CASEWORKERS)
  async add(@Param('town') town: string, @Query() { step }: OnStep, @Caller() staff: Staff) {
    return <NewContactPage sheet={await this.sheets.of(town, staff)} values={{ step }} />;
  }

  @Get(':town/people/:id')
  async contact(
    @Param('town') town: string,
    @Param('id') id: string,
    @Caller() staff: Staff,
    @Res({ passthrough: true }) response: Response,
  ) {
    const sheet = await this.sheets.of(town, staff);
    const { refused } = visitOf(response);
    if (refused && sheet.edits && !findContact(sheet.roster, id)) {
      return <NewContactPage sheet={sheet} values={refused.values} removed />;
    }
    const found = contactOf(sheet.roster, id);
    const test = await this.drills.lastTest(sheet.town.id, id);
    return <ContactPage sheet={sheet} {...found} test={test} />;
  }
}
