import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { PrivateLinks } from '../../cases/private-links/private-links.service.js';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { noteChange } from '../../platform/ledger/changes.js';
import { Text } from '../../platform/web/fields.js';
import { FilteredPageQuery } from '../../platform/web/paging.js';
import { pdfDownload } from '../../platform/web/pdf-download.js';
import { ReasonInput } from '../../platform/web/reason.dto.js';
import { Parties } from '../../town/parties/parties.service.js';
import { groundsInDuty } from '../enforcement/grounds.js';
import { Violations } from '../enforcement/violations.service.js';
import { writePaper } from './papers.js';
import { PermitCases } from './permit-cases.service.js';
import { permitJson, permitSummaryJson } from './permit-json.js';
import { ApplicationInput, FiguresInput, Permits, SiteInput } from './permits.service.js';
import {
  PermitStepInput,
  recordPermitStep,
  restorePermitStep,
  strikePermitStep,
} from './steps/recording.js';

class BreachInput {
  @Text({ description: 'The key of a missed duty. A notice of violation is then drafted.' })
  duty?: string;
  @Text() description?: string;
}

const Reference = () => Param('permit');

@ApiTags('Permits')
@Controller('api/v1/permits')
@Allow(...CASEWORKERS)
export class PermitsController {
  constructor(
    private readonly cases: PermitCases,
    private readonly permits: Permits,
    private readonly parties: Parties,
    private readonly links: PrivateLinks,
    private readonly violations: Violations,
  ) {}

  @Get()
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'Applications and permits, newest first.' })
  async list(@Query() query: FilteredPageQuery, @Caller() staff: Staff) {
    return { permits: (await this.cases.list(staff, query)).map(permitSummaryJson) };
  }

  @Post()
  @ApiOperation({ summary: 'Records an application, and starts its clocks.' })
  apply(@Body() input: ApplicationInput, @Caller() staff: Staff) {
    return this.permits.apply(input, staff);
  }

  @Get(':permit')
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'A permit, with its checklist, standards, steps and clocks.' })
  async show(@Reference() id: string, @Caller() staff: Staff) {
    return permitJson(await this.cases.read(id, staff));
  }

  @Post(':permit')
  @ApiOperation({
    summary: "Changes the site's details. Those left out stay, and null clears one.",
  })
  amend(@Reference() id: string, @Body() input: SiteInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => this.permits.amend(work, input));
  }

  @Post(':permit/figures')
  @ApiOperation({
    summary: "States the engineer's figures. Those left out stay, and null clears one.",
  })
  state(@Reference() id: string, @Body() figures: FiguresInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, (work) => this.permits.stateFigures(work, figures));
  }

  @Post(':permit/steps')
  @ApiOperation({ summary: 'Records a step. One out of order is refused with its section.' })
  step(@Reference() id: string, @Body() input: PermitStepInput, @Caller() staff: Staff) {
    return this.cases.work(id, staff, async (work) => {
      if (input.partyId)
        input.partyId = (
          await this.parties.picked('partyId', input.partyId, work.file.town, work.file.manager)
        ).id;
      return recordPermitStep(work, input);
    });
  }

  @Post(':permit/steps/:step/reverse')
  @ApiOperation({ summary: 'Strikes out a mistaken step, which stays on the record.' })
  reverse(
    @Reference() id: string,
    @Param('step') step: string,
    @Body() { reason }: ReasonInput,
    @Caller() staff: Staff,
  ) {
    return this.cases.work(id, staff, (work) => strikePermitStep(work, step, reason));
  }

  @Post(':permit/steps/:step/restore')
  @ApiOperation({ summary: 'Puts back a step that was struck out.' })
  restore(
    @Reference() id: string,
    @Param('step') step: string,
    @Body() { reason }: ReasonInput,
    @Caller() staff: Staff,
  ) {
    return this.cases.work(id, staff, (work) => restorePermitStep(work, step, reason));
  }

  @Get(':permit/steps/:step/pdf')
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'The permit or the certificate that a step issued.' })
  async pdf(@Reference() id: string, @Param('step') stepId: string, @Caller() staff: Staff) {
    const step = (await this.cases.read(id, staff)).allSteps.find((it) => it.id === stepId);
    const paper = step && writePaper(step);
    if (!paper) throw new NotFoundError('That step issued no paper.');
    return pdfDownload(paper);
  }

  @Post(':permit/link')
  @ApiOperation({ summary: "Replaces the permittee's private link." })
  async relink(@Reference() id: string, @Caller() staff: Staff) {
    await this.cases.work(id, staff, async ({ file, view, by }) => {
      await this.links.revoke(file, by);
      await this.links.issue(file, { partyId: view.permittee.id });
    });
    noteChange('The permittee has a new private link. The earlier one no longer works.');
  }

  @Post(':permit/enforcement')
  @ApiOperation({ summary: 'Opens an enforcement case for a breach.' })
  async breach(
    @Reference() id: string,
    @Body() { duty, description }: BreachInput,
    @Caller() staff: Staff,
  ) {
    const view = await this.cases.read(id, staff);
    const { permit, permittee, town } = view;
    const grounds = {
      arisesFrom: id,
      practice: permit.practice,
      property: permit.address,
      violatorIds: [permittee.id],
      ...groundsInDuty(view, duty, permittee),
    };
    return this.violations.open(town, { description, violatorIds: [] }, grounds, staff);
  }
}
