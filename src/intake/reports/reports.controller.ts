import { Body, Controller, Headers, HttpCode, Post, Req } from '@nestjs/common';
import {
  ApiBearerAuth,
  ApiBody,
  ApiHeader,
  ApiOperation,
  ApiResponse,
  ApiTags,
} from '@nestjs/swagger';
import type { Request } from 'express';
import { Caller, Public } from '../../platform/auth/access.guard.js';
import { serves, type Staff } from '../../platform/auth/staff.js';
import { Log } from '../../platform/log/log.js';
import { Settings } from '../../platform/settings/settings.js';
import { requestSource } from '../../platform/web/rate-limits.service.js';
import { Classifier } from '../../spills/classifier.service.js';
import { readDangers } from '../../spills/read-dangers.js';
import { receiptPath } from '../../spills/report.entity.js';
import { AssessmentJson, SpillJson, spillJson } from '../../spills/spill-json.js';
import { Spills } from '../../spills/spills.service.js';
import { Directory } from '../../town/directory/directory.service.js';
import { Intake } from './intake.service.js';
import { readReport } from './read-report.js';
import { Receipts } from './receipt/receipts.service.js';
import { ReportInput, WordsInput } from './report.dto.js';

@ApiTags('Reports')
@Controller('api/v1')
@Public()
export class ReportsController {
  constructor(
    private readonly intake: Intake,
    private readonly spills: Spills,
    private readonly receipts: Receipts,
    private readonly directory: Directory,
    private readonly classifier: Classifier,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  @Post('reports')
  @ApiOperation({ summary: 'Takes a report and alerts the departments. Needs no token.' })
  @ApiBearerAuth()
  @ApiBody({ type: ReportInput })
  @ApiHeader({
    name: 'Idempotency-Key',
    required: false,
    description: 'The same key with the same report, within a day, makes no second report.',
  })
  @ApiResponse({ status: 201, type: SpillJson })
  @ApiResponse({ status: 400, description: 'Problem details whose `errors` name each field.' })
  @ApiResponse({ status: 403, description: '`channel` or `receivedAt` with no staff token.' })
  @ApiResponse({ status: 429, description: 'Over 20 anonymous reports in ten minutes.' })
  async report(
    @Body() body: unknown,
    @Headers('Idempotency-Key') idempotencyKey: string | undefined,
    @Caller() staff: Staff | null,
    @Req() request: Request,
  ) {
    const { input, warnings } = readReport(body);
    const source = requestSource(request);
    const taken = await this.intake.submit(input, { door: 'api', source, staff, idempotencyKey });
    const { report } = taken;
    try {
      const whole = taken.status ?? (await this.spills.loadStatus(report));
      const shown = staff && serves(staff, report.town) ? whole : this.receipts.forReporter(whole);
      return { ...spillJson(shown, this.settings), warnings };
    } catch (error) {
      // The report is taken and its alerts are going, so this must not read as a failure.
      this.log.error('Could not read back a report', error, { spill: report.reference });
      const receiptUrl = this.settings.link(receiptPath(report.receiptToken));
      return { reference: report.reference, receiptUrl, warnings };
    }
  }

  @Post('classify')
  @HttpCode(200)
  @ApiOperation({ summary: 'Says how these words would be classed. Stores nothing.' })
  @ApiResponse({ status: 200, type: AssessmentJson })
  classify(@Body() words: WordsInput): AssessmentJson {
    const { town, material, description, quantity: amount, injuries } = words;
    const said = { material, description, amount };
    const dangers = readDangers({ injuries }, said);
    return this.classifier.assess(this.directory.town(town), { ...said, ...dangers });
  }
}
