import { Body, Controller, Param, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../platform/auth/staff.js';
import { Clock } from '../../platform/clock/clock.js';
import type { Town } from '../../town/rulebook/town.js';
import { Drills } from '../drills/drills.service.js';
import * as changes from './changes.js';
import { contactsPath, ContactViews } from './contact-views.service.js';
import { ContactInput, DatesInput, Versioned } from './contacts.dto.js';

@ApiTags('Contacts')
@Allow(...CASEWORKERS)
@Controller('api/v1/towns/:town/contacts/people')
export class PeopleController {
  constructor(
    private readonly views: ContactViews,
    private readonly drills: Drills,
    private readonly clock: Clock,
  ) {}

  @Post()
  @ApiOperation({ summary: 'Adds a contact to a step, or as an IT contact.' })
  add(@Param('town') town: string, @Body() input: ContactInput, @Caller() staff: Staff) {
    return this.save(staff, town, input);
  }

  @Post(':id')
  @ApiOperation({ summary: "Replaces a contact's details, and may move them to another step." })
  change(
    @Param('town') town: string,
    @Param('id') id: string,
    @Body() input: ContactInput,
    @Caller() staff: Staff,
  ) {
    return this.save(staff, town, input, id);
  }

  @Post(':id/remove')
  @ApiOperation({ summary: 'Removes a contact.' })
  async remove(
    @Param('town') town: string,
    @Param('id') id: string,
    @Body() input: Versioned,
    @Caller() staff: Staff,
  ) {
    const contacts = await this.views.change(staff, town, input, (roster) => {
      changes.removeContact(roster, id);
    });
    return { ...contacts, page: contactsPath(this.views.town(town, staff)) };
  }

  @Post(':id/dates')
  @ApiOperation({ summary: 'Adds dates on which a contact is off, or covering.' })
  addDates(
    @Param('town') town: string,
    @Param('id') id: string,
    @Body() input: DatesInput,
    @Caller() staff: Staff,
  ) {
    return this.views.change(staff, town, input, (roster) => {
      const override = readOverride(input, this.views.town(town, staff));
      changes.addOverride(roster, id, override, this.clock.now());
    });
  }

  @Post(':id/dates/remove')
  @ApiOperation({ summary: 'Takes those dates off again.' })
  removeDates(
    @Param('town') town: string,
    @Param('id') id: string,
    @Body() input: DatesInput,
    @Caller() staff: Staff,
  ) {
    return this.views.change(staff, town, input, (roster) => {
      changes.removeOverride(roster, id, readOverride(input, this.views.town(town, staff)));
    });
  }

  @Post(':id/test')
  @ApiOperation({ summary: 'Sends this contact a drill on every channel that they have.' })
  async test(@Param('town') townId: string, @Param('id') id: string, @Caller() staff: Staff) {
    const { town, roster } = await this.views.of(townId, staff);
    const { place, contact } = changes.requireContact(roster, id);
    return { reference: await this.drills.startTest(town.id, place, contact, staff.name) };
  }

  private async save(staff: Staff, town: string, input: ContactInput, id?: string) {
    const { step, name = '', voice, sms, email, webhook, hours } = input;
    const secret = webhook && input.secret;
    const format = webhook || input.format === 'cadpage' ? input.format : undefined;
    const typed = { step, name, voice, sms, email, webhook, secret, format, hours };
    const contacts = await this.views.change(staff, town, input, (roster) => {
      changes.saveContact(roster, typed, id);
    });
    return { ...contacts, page: contactsPath(this.views.town(town, staff)) };
  }
}

function readOverride({ kind, from, fromTime = '', to, toTime = '' }: DatesInput, town: Town) {
  const typed = { kind, from: from && `${from} ${fromTime}`, to: to && `${to} ${toTime}` };
  return changes.readOverride(town, typed);
}
