import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../accounts/access.js';
import { type Staff, STAFF_ROLES } from '../accounts/staff.js';
import { Clock } from '../clock/clock.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { Settings } from '../settings/settings.js';
import { RequiredText, Text } from '../web/fields.js';
import { Refusal } from '../web/refusal.js';
import { Confirmations } from './confirmations.js';
import { pastMoment } from './past-moment.js';
import { Search, SpillQuery } from './search.js';
import { SpillJson, spillJson, summaryJson } from './spill-json.js';
import { Spills } from './spills.js';

class NewConfirmation {
  @RequiredText('Enter what the confirmation says.') text!: string;
  @Text({ format: 'date-time', description: 'When it arrived, if not now.' }) receivedAt?: string;
}

@ApiTags('Spills')
@Controller('api/v1/spills')
export class SpillsController {
  constructor(
    private readonly spills: Spills,
    private readonly search: Search,
    private readonly confirmations: Confirmations,
    private readonly rulebook: Rulebook,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  @Get()
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'Searches the spills, newest first, 100 at a time.' })
  async list(@Query() query: SpillQuery, @Caller() staff: Staff) {
    const spills = await this.search.page(query, staff, 100);
    return {
      spills: spills.map((spill) => ({
        ...summaryJson(spill),
        finding: spill.finding?.kind ?? null,
      })),
    };
  }

  @Get(':reference')
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'A spill, with its alerts and duties as they stand now.' })
  @ApiOkResponse({ type: SpillJson })
  async show(@Param('reference') reference: string, @Caller() staff: Staff) {
    const report = await this.spills.firstReport(reference, staff);
    return spillJson(await this.spills.standing(report), this.settings);
  }

  @Post(':reference/confirmations')
  @Allow('admin', 'dpw')
  @ApiOperation({ summary: 'Records that a written confirmation arrived.' })
  @ApiCreatedResponse({ type: SpillJson })
  async confirm(
    @Param('reference') reference: string,
    @Body() input: NewConfirmation,
    @Caller() staff: Staff,
  ) {
    const report = await this.spills.firstReport(reference, staff);
    const { calendar } = this.rulebook.get(report.town);
    const now = { at: this.clock.now(), is: 'in the future' };
    let receivedAt = pastMoment('receivedAt', input.receivedAt, calendar, now);
    if (receivedAt && receivedAt < report.receivedAt) {
      // A bare date means its first instant, though the letter came after that day's call.
      const isBareDate = input.receivedAt === calendar.dateOf(report.receivedAt);
      if (!isBareDate)
        throw Refusal.ofField('receivedAt', 'Is before the notice that it confirms.');
      receivedAt = report.receivedAt;
    }
    await this.confirmations.receive(reference, input.text, staff.name, receivedAt);
    return this.show(reference, staff);
  }
}
