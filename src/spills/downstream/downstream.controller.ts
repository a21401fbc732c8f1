import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { acknowledgePath } from '../../alerts/answers/link.js';
import { requireHolder, ResponderLinks } from '../../alerts/answers/responder-links.service.js';
import type { OpenIncident } from '../../alerts/incidents.service.js';
import { agencyName } from '../../alerts/messages/context.js';
import { findAlert } from '../../alerts/rules/state.js';
import { Allow, Caller, Public } from '../../platform/auth/access.guard.js';
import { RESPONDERS, type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { RequiredText } from '../../platform/web/fields.js';
import { SpillCases } from '../spill-cases.service.js';
import { DownstreamWarnings } from './downstream.service.js';

class WaterInput {
  @RequiredText('Name the water.', { example: 'Connecticut River' }) water!: string;
}

const WARNS = "Warns a water's contacts. A second request tells nobody again.";
const WITHDRAWS = 'Tells those who were warned that the warning no longer applies.';

@ApiTags('Dispatch')
@Controller('api/v1/spills/:reference/downstream')
export class DownstreamController {
  constructor(
    private readonly cases: SpillCases,
    private readonly warnings: DownstreamWarnings,
  ) {}

  @Get()
  @Allow(...STAFF_ROLES)
  @ApiOperation({
    summary: 'Who downstream has been warned, whether it arrived, and who could be.',
  })
  async show(@Param('reference') reference: string, @Caller() staff: Staff) {
    await this.cases.find(reference, staff);
    return (await this.warnings.progress(reference)) ?? { warnings: [], choices: [], unlisted: [] };
  }

  @Post()
  @Allow(...RESPONDERS)
  @ApiOperation({ summary: WARNS })
  async warn(
    @Param('reference') reference: string,
    @Body() { water }: WaterInput,
    @Caller() staff: Staff,
  ) {
    await this.cases.find(reference, staff);
    return this.warnings.warn(reference, water, () => staff.name);
  }

  @Post('withdraw')
  @Allow(...RESPONDERS)
  @ApiOperation({ summary: WITHDRAWS })
  async withdraw(
    @Param('reference') reference: string,
    @Body() { water }: WaterInput,
    @Caller() staff: Staff,
  ) {
    await this.cases.find(reference, staff);
    return this.warnings.withdraw(reference, water, () => staff.name);
  }
}

/** The same from a responder's own link. It acknowledges nothing. */
@ApiTags('Alerts')
@Controller(`${acknowledgePath(':token')}/downstream`)
@Public()
export class ResponderDownstreamController {
  constructor(
    private readonly links: ResponderLinks,
    private readonly warnings: DownstreamWarnings,
  ) {}

  @Post()
  @ApiOperation({ summary: WARNS })
  async warn(@Param('token') token: string, @Body() { water }: WaterInput) {
    const { caseId, asker } = await this.open(token);
    return this.warnings.warn(caseId, water, asker);
  }

  @Post('withdraw')
  @ApiOperation({ summary: WITHDRAWS })
  async withdraw(@Param('token') token: string, @Body() { water }: WaterInput) {
    const { caseId, asker } = await this.open(token);
    return this.warnings.withdraw(caseId, water, asker);
  }

  private async open(token: string) {
    const link = await this.links.find(token);
    const asker = (state: OpenIncident) => {
      const holder = requireHolder(state, link);
      const agency = agencyName({ town: state.town, alert: findAlert(state, link) });
      return `${holder?.name ?? 'Someone'} (${agency})`;
    };
    return { caseId: link.caseId, asker };
  }
}
