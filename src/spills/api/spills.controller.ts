import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { Settings } from '../../platform/settings/settings.js';
import { SpillQuery, SpillSearch } from '../search/search.service.js';
import { Spills } from '../spills.service.js';
import { SpillJson, spillJson, summaryJson } from './spill-json.js';

@ApiTags('Spills')
@Controller('api/v1/spills')
export class SpillsController {
  constructor(
    private readonly spills: Spills,
    private readonly search: SpillSearch,
    private readonly settings: Settings,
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
    return spillJson(await this.spills.read(reference, staff), this.settings);
  }
}
