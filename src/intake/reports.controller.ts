import { Body, Controller, Headers, HttpCode, Post, Req } from '@nestjs/common';
import { ApiBearerAuth, ApiHeader, ApiOperation, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Caller, Public } from '../accounts/access.js';
import type { Staff } from '../accounts/staff.js';
import { Directory } from '../directory/directory.js';
import { Settings } from '../settings/settings.js';
import { Classifier } from '../spills/classifier.js';
import { AssessmentJson, SpillJson, spillJson } from '../spills/spill-json.js';
import { Spills } from '../spills/spills.js';
import { sourceOf } from '../web/rate-limits.js';
import { Intake } from './intake.js';
import { ReportInput, WordsInput } from './report-input.js';

@ApiTags('Reports')
@Controller('api/v1')
@Public()
export class ReportsController {
  constructor(
    private readonly intake: Intake,
    private readonly spills: Spills,
    private readonly directory: Directory,
    private readonly classifier: Classifier,
    private readonly settings: Settings,
  ) {}

  @Post('reports')
  @ApiOperation({ summary: 'Takes a report and alerts the departments. Needs no token.' })
  @ApiBearerAuth()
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
    @Body() input: ReportInput,
    @Headers('Idempotency-Key') idempotencyKey: string | undefined,
    @Caller() staff: Staff | null,
    @Req() request: Request,
  ): Promise<SpillJson> {
    const source = sourceOf(request);
    const report = await this.intake.submit(input, { door: 'api', source, staff, idempotencyKey });
    return spillJson(await this.spills.standing(report), this.settings);
  }

  @Post('classify')
  @HttpCode(200)
  @ApiOperation({ summary: 'Says how these words would be classed. Stores nothing.' })
  @ApiResponse({ status: 200, type: AssessmentJson })
  classify(@Body() words: WordsInput): AssessmentJson {
    const { town, material, description, quantity: amount, injuries } = words;
    const said = { material, description, amount, injuries };
    return this.classifier.assess(this.directory.town(town), said);
  }
}
