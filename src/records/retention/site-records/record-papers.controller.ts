import { Controller, Get, Param } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { type Staff, STAFF_ROLES } from '../../../platform/auth/staff.js';
import { pdfDownload } from '../../../platform/web/pdf-download.js';
import { SpillCases } from '../../../spills/spill-cases.service.js';
import { Parties } from '../../../town/parties/parties.service.js';
import { RecordPapers } from './record-papers.service.js';

@ApiTags('Retention')
@Controller('api/v1')
@Allow(...STAFF_ROLES)
export class RecordPapersController {
  constructor(
    private readonly cases: SpillCases,
    private readonly parties: Parties,
    private readonly papers: RecordPapers,
  ) {}

  @Get('spills/:reference/site-record')
  @ApiOperation({ summary: "The facility's record of one spill, as a PDF." })
  async siteRecord(@Param('reference') id: string, @Caller() staff: Staff) {
    return pdfDownload(await this.papers.siteRecord(await this.cases.find(id, staff)));
  }

  @Get('parties/:party/binder')
  @ApiOperation({ summary: "All of a facility's records, as one PDF." })
  async binder(@Param('party') id: string, @Caller() staff: Staff) {
    return pdfDownload(await this.papers.binder(await this.parties.find(id, staff)));
  }
}
