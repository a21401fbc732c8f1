import { Body, Controller, Headers, HttpCode, HttpStatus, Post, Req, Res } from '@nestjs/common';
import {
  ApiBearerAuth,
  ApiBody,
  ApiHeader,
  ApiOperation,
  ApiResponse,
  ApiTags,
} from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { Repeatable } from '../../platform/actions/action.interceptor.js';
import { Filer, Public } from '../../platform/auth/access.guard.js';
import { asReader, serves, type Staff } from '../../platform/auth/staff.js';
import { DatabaseWatch } from '../../platform/database/database-watch.job.js';
import { Settings } from '../../platform/settings/settings.js';
import { requestSource } from '../../platform/web/rate-limits.service.js';
import { Classifier } from '../../spills/reports/classifier.service.js';
import { readDangers } from '../../spills/reports/read-dangers.js';
import { receiptPath } from '../../spills/reports/report.entity.js';
import { AssessmentJson, SpillJson, spillJson } from '../../spills/api/spill-json.js';
import { Spills } from '../../spills/spills.service.js';
import { Directory } from '../../town/directory/directory.service.js';
import { HeldJson, heldJson } from '../outage/held-json.js';
import { Intake, mayKeepQuiet } from './intake.service.js';
import { readReport } from './read-report.js';
import { Receipts } from './receipt/receipts.service.js';
import { ReportInput, WordsInput } from './report.dto.js';

@ApiTags('Reports')
@Controller('api/v1')
@Repeatable()
@Public()
export class ReportsController {
  constructor(
    private readonly intake: Intake,
    private readonly spills: Spills,
    private readonly receipts: Receipts,
    private readonly directory: Directory,
    private readonly classifier: Classifier,
    private readonly settings: Settings,
    private readonly watch: DatabaseWatch,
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
  @ApiResponse({ status: 202, type: HeldJson })
  @ApiResponse({ status: 400, description: 'Problem details whose `errors` name each field.' })
  @ApiResponse({ status: 403, description: '`channel` or `receivedAt` with no staff token.' })
  @ApiResponse({
    status: 429,
    description: 'Over 20 anonymous reports of one kind in ten minutes.',
  })
  @ApiResponse({ status: 503, description: 'It was neither saved nor sent to anyone.' })
  async report(
    @Body() body: unknown,
    @Headers('Idempotency-Key') idempotencyKey: string | undefined,
    @Filer() staff: Staff | null,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ) {
    const { input, warnings } = readReport(body);
    if (input.alert === false && !mayKeepQuiet(staff, this.directory.town(input.town))) {
      const message = "Needs this town's staff token, so the departments were alerted.";
      warnings.push({ field: 'alert', message });
    }
    const source = requestSource(request);
    const taken = await this.intake.submit(input, { door: 'api', source, staff, idempotencyKey });
    if ('held' in taken) {
      response.status(HttpStatus.ACCEPTED);
      return { ...heldJson(taken, this.settings), warnings };
    }
    const { report } = taken;
    // The report is taken and its alerts are going, so a fault from here on is no failure.
    const whole =
      taken.status ??
      (await this.watch.orElse(
        () => this.spills.loadStatus(report),
        () => null,
        'reports',
      ));
    if (!whole) {
      const receiptUrl = this.settings.link(receiptPath(report.receiptToken));
      return { reference: report.reference, receiptUrl, warnings };
    }
    const reader = asReader(staff);
    const shown = reader && serves(reader, report.town) ? whole : this.receipts.forReporter(whole);
    return { ...spillJson(shown, this.settings), warnings };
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
