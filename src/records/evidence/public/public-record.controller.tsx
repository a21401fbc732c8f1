import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Cases } from '../../../cases/cases.service.js';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../../platform/auth/staff.js';
import { pdfDownload } from '../../../platform/web/pdf-download.js';
import { CaseRecords, toPublic } from '../packet/case-records.service.js';
import { reviewPath } from '../packet/history.view.js';
import { timelinePaper } from '../packet/timeline-paper.js';
import { ReviewPage } from './review.page.js';
import { ReviewInput, Reviews } from './reviews.service.js';

const API = 'api/v1/cases/:reference/public-record';

@ApiTags('Evidence')
@Controller()
@Allow(...CASEWORKERS)
export class PublicRecordController {
  constructor(
    private readonly cases: Cases,
    private readonly records: CaseRecords,
    private readonly reviews: Reviews,
  ) {}

  @Get(reviewPath(':reference'))
  @ApiExcludeEndpoint()
  async page(@Param('reference') id: string, @Caller() staff: Staff) {
    return <ReviewPage {...await this.read(id, staff)} />;
  }

  @Get(API)
  @ApiOperation({
    summary: 'Each passage that was typed in a case, and whether the public gets it.',
  })
  async show(@Param('reference') id: string, @Caller() staff: Staff) {
    const { passages, review } = await this.read(id, staff);
    return { passages, grounds: review.grounds ?? null };
  }

  @Get(`${API}/preview`)
  @ApiOperation({ summary: "The public-records packet's PDF. This is not recorded as an export." })
  async preview(@Param('reference') id: string, @Caller() staff: Staff) {
    return pdfDownload(timelinePaper(toPublic(await this.read(id, staff))));
  }

  @Post(API)
  @ApiOperation({ summary: 'Releases or withholds passages, for every later public packet.' })
  async save(@Param('reference') id: string, @Body() input: ReviewInput, @Caller() staff: Staff) {
    await this.reviews.save(await this.cases.find(undefined, id, staff), input, staff);
    return this.show(id, staff);
  }

  private async read(id: string, staff: Staff) {
    return this.records.read(await this.cases.find(undefined, id, staff));
  }
}
