import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { PrivateLinks } from '../../../cases/private-links/private-links.service.js';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { CASEWORKERS, RESPONDERS, type Staff } from '../../../platform/auth/staff.js';
import { noteChange } from '../../../platform/ledger/changes.js';
import { pdfDownload } from '../../../platform/web/pdf-download.js';
import { AgencyCallInput, recordAgencyCall } from '../../../spills/other-agencies/agency-calls.js';
import { SpillCases } from '../../../spills/spill-cases.service.js';
import { Spills } from '../../../spills/spills.service.js';
import { Chasing } from './chasing.service.js';

@ApiTags('Casework')
@Controller('api/v1/spills/:reference')
@Allow(...CASEWORKERS)
export class ChasingController {
  constructor(
    private readonly cases: SpillCases,
    private readonly chasing: Chasing,
    private readonly links: PrivateLinks,
    private readonly spills: Spills,
  ) {}

  @Post('private-link')
  @ApiOperation({
    summary: "Replaces the responsible party's private link, and sends them the new one.",
  })
  async sendLink(@Param('reference') id: string, @Caller() staff: Staff) {
    const result = await this.cases.work(id, staff, (work) => this.chasing.sendLink(work));
    noteChange('The party has a new private link. Any earlier one no longer works.');
    return result;
  }

  @Post('private-link/revoke')
  @ApiOperation({ summary: "Revokes the responsible party's private link." })
  revoke(@Param('reference') id: string, @Caller() staff: Staff) {
    return this.cases.work(id, staff, ({ file, by }) => this.links.revoke(file, by));
  }

  @Get('letters/:duty')
  @ApiOperation({ summary: 'A letter, as a PDF, that chases one unmet duty.' })
  async letter(@Param('reference') id: string, @Param('duty') key: string, @Caller() staff: Staff) {
    const { duties } = await this.spills.read(id, staff);
    const carrier = duties.find((duty) => duty.key === key)?.caseId ?? id;
    return pdfDownload(
      await this.cases.work(carrier, staff, (work) => this.chasing.letter(work, key)),
    );
  }

  @Post('agency-calls')
  @Allow(...RESPONDERS)
  @ApiOperation({ summary: 'Records that someone rang a state or federal agency.' })
  recordCall(
    @Param('reference') id: string,
    @Body() input: AgencyCallInput,
    @Caller() staff: Staff,
  ) {
    return this.cases.work(id, staff, ({ file, town, by }) =>
      recordAgencyCall(file, town, input, { by }),
    );
  }
}
