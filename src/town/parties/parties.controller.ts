import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { RequiredText, Text } from '../../platform/web/fields.js';
import { Directory } from '../directory/directory.service.js';
import { Parties, PartyInput } from './parties.service.js';
import { partyPage } from './party.entity.js';

class NewParty extends PartyInput {
  @RequiredText('Choose the town.') town!: string;
}

export class PartyQuery {
  @Text({ description: 'Part of a name or an address.' }) q?: string;
}

@ApiTags('Parties')
@Controller('api/v1/parties')
export class PartiesController {
  constructor(
    private readonly parties: Parties,
    private readonly directory: Directory,
  ) {}

  @Get()
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'Facilities and responsible parties, by name.' })
  async list(@Query() { q }: PartyQuery, @Caller() staff: Staff) {
    return { parties: await this.parties.list(staff, q) };
  }

  @Post()
  @Allow(...CASEWORKERS)
  @ApiOperation({ summary: 'Adds a facility or a party.' })
  async create(@Body() input: NewParty, @Caller() staff: Staff) {
    const town = this.directory.servedBy(staff, input.town);
    const party = await this.parties.create(town.id, input, staff);
    return { ...party, page: partyPage(party.id) };
  }

  @Post(':party')
  @Allow(...CASEWORKERS)
  @ApiOperation({ summary: "Replaces a party's details." })
  change(@Param('party') id: string, @Body() input: PartyInput, @Caller() staff: Staff) {
    return this.parties.change(id, input, staff);
  }
}
