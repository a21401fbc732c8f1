import { Controller, Param, Post } from '@nestjs/common';
import { ApiBody, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow } from '../../platform/auth/access.guard.js';
import { CASEWORKERS } from '../../platform/auth/staff.js';
import { Clock } from '../../platform/clock/clock.js';
import { ForTown, type TownRequest } from '../../town/directory/served-town.decorator.js';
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
  @ApiOperation({ summary: 'Adds a contact to a step or a water, or as an IT contact.' })
  @ApiBody({ type: ContactInput })
  add(@ForTown() request: TownRequest) {
    return this.save(request);
  }

  @Post(':id')
  @ApiOperation({ summary: "Replaces a contact's details, and may move them to another step." })
  @ApiBody({ type: ContactInput })
  change(@ForTown() request: TownRequest, @Param('id') id: string) {
    return this.save(request, id);
  }

  @Post(':id/remove')
  @ApiOperation({ summary: 'Removes a contact.' })
  @ApiBody({ type: Versioned })
  async remove(@ForTown() request: TownRequest, @Param('id') id: string) {
    const contacts = await this.views.change(request, Versioned, (roster) => {
      changes.removeContact(roster, id);
    });
    return { ...contacts, page: contactsPath(this.views.town(request)) };
  }

  @Post(':id/dates')
  @ApiOperation({ summary: 'Adds dates on which a contact is off, or covering.' })
  @ApiBody({ type: DatesInput })
  addDates(@ForTown() request: TownRequest, @Param('id') id: string) {
    return this.views.change(request, DatesInput, (roster, input, town) => {
      const override = changes.readOverride(town, input);
      changes.addOverride(roster, id, override, this.clock.now());
    });
  }

  @Post(':id/dates/remove')
  @ApiOperation({ summary: 'Takes those dates off again.' })
  @ApiBody({ type: DatesInput })
  removeDates(@ForTown() request: TownRequest, @Param('id') id: string) {
    return this.views.change(request, DatesInput, (roster, input, town) => {
      changes.removeOverride(roster, id, changes.readOverride(town, input));
    });
  }

  @Post(':id/test')
  @ApiOperation({ summary: 'Sends this contact a drill on every channel that they have.' })
  async test(@ForTown() request: TownRequest, @Param('id') id: string) {
    const { town, roster } = await this.views.of(request);
    const { place, contact } = changes.requireOnCall(roster, id);
    return { reference: await this.drills.startTest(town.id, place, contact, request.staff.name) };
  }

  private async save(request: TownRequest, id?: string) {
    const contacts = await this.views.change(request, ContactInput, (roster, input) => {
      changes.saveContact(roster, input, id);
    });
    return { ...contacts, page: contactsPath(this.views.town(request)) };
  }
}
