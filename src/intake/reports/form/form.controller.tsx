import { Body, Controller, Get, Post, Query, Redirect, Req, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { Public } from '../../../platform/auth/access.guard.js';
import { DomainError, UnavailableError } from '../../../platform/errors/domain-error.js';
import { Log } from '../../../platform/log/log.js';
import { unguessable } from '../../../platform/text/secrets.js';
import type { FormState, FormValues } from '../../../platform/web/form.js';
import { toProblem } from '../../../platform/web/problem.js';
import { requestSource } from '../../../platform/web/rate-limits.service.js';
import { seeOther } from '../../../platform/web/reply.js';
import { chooseLanguage } from '../../../platform/web/say.js';
import { receiptPath } from '../../../spills/report.entity.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { Rulebook } from '../../../town/rulebook/rulebook.js';
import { Intake } from '../intake.service.js';
import { readReportForm } from '../read-report.js';
import { FormPage } from './form.page.js';

@Controller()
@Public()
@ApiExcludeController()
export class FormController {
  constructor(
    private readonly intake: Intake,
    private readonly directory: Directory,
    private readonly rulebook: Rulebook,
    private readonly log: Log,
  ) {}

  @Get()
  @Redirect()
  home(@Req() request: Request) {
    return { url: request.url.replace('/', '/report') };
  }

  @Get('report')
  show(
    @Query() { town }: FormValues,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ) {
    chooseLanguage(request, response);
    return this.form({ values: { town, key: unguessable() }, errors: [] });
  }

  @Post('report')
  async submit(
    @Body() values: FormValues = {},
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ) {
    const language = chooseLanguage(request, response);
    try {
      const { report } = await this.intake.submit(readReportForm({ ...values, language }), {
        door: 'web',
        source: requestSource(request),
        staff: null,
        idempotencyKey: typeof values.key === 'string' ? values.key : undefined,
      });
      const receipt = receiptPath(report.receiptToken);
      // The form's script must know that the report is in, even if the receipt then fails to load.
      return request.accepts('html', 'json') === 'json' ? { receipt } : seeOther(response, receipt);
    } catch (error) {
      const refusal = error instanceof DomainError ? error : this.notTaken(error);
      const { errors, message } = refusal;
      response.status(toProblem(refusal, this.log).status);
      return this.form({ values, errors, problem: errors.length > 0 ? undefined : message });
    }
  }

  private notTaken(error: unknown): DomainError {
    this.log.error('Could not take a report', error);
    const message = 'Our system is not working, and no department was told. Call 911.';
    return new UnavailableError(message);
  }

  private async form(state: FormState) {
    // What was typed must come back even when the database cannot say which towns are live.
    const towns = await this.directory.townsTakingReports().catch(() => this.rulebook.towns);
    return <FormPage towns={towns} state={state} />;
  }
}
