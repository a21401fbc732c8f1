import { Get, Param, Post, Query, Redirect, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Repeatable } from '../../../platform/actions/action.interceptor.js';
import { PublicPages } from '../../../platform/auth/access.guard.js';
import { unguessable } from '../../../platform/text/secrets.js';
import type { FormValues } from '../../../platform/web/forms/form-state.js';
import { FormSubmission, Submitted } from '../../../platform/web/forms/form-submission.js';
import { requestSource } from '../../../platform/web/rate-limits.service.js';
import { chooseLanguage } from '../../../platform/web/translation.js';
import { receiptPath } from '../../../spills/reports/report.entity.js';
import { Directory } from '../../../town/directory/directory.service.js';
import { TownMaps } from '../../../town/maps/town-maps.job.js';
import { heldPath } from '../../outage/held-report.js';
import { Intake } from '../intake.service.js';
import { readReportForm } from '../read-report.js';
import { readFormSending } from './form-sending.js';
import { FormPage } from './form.page.js';
import { KnownSites } from '../../../town/sites/known-sites.job.js';
import { posterPath } from '../../../town/sites/site.entity.js';
import { fromPoster } from './poster.js';

@PublicPages()
export class FormController {
  constructor(
    private readonly intake: Intake,
    private readonly directory: Directory,
    private readonly maps: TownMaps,
    private readonly sites: KnownSites,
  ) {}

  @Get(posterPath(':code'))
  @Redirect()
  poster(@Param('code') site: string, @Query() { town }: FormValues) {
    const query = new URLSearchParams({ site, ...(typeof town === 'string' && { town }) });
    return { url: `/report?${query.toString()}` };
  }

  @Get('report')
  async show(
    @Query() { town, site: code }: FormValues,
    @Res({ passthrough: true }) response: Response,
  ) {
    chooseLanguage(response);
    const towns = await this.directory.townsTakingReports();
    const mapped = towns.map(({ id }) => id).filter((id) => this.maps.current(id)?.publicGazetteer);
    const found = this.sites.withCode(code);
    const site = towns.some(({ id }) => id === found?.town) ? found : undefined;
    const values = { town: site?.town ?? town, location: site?.address, key: unguessable() };
    return <FormPage {...{ towns, mapped, values, site }} isPosterUnknown={!site && !!code} />;
  }

  @Post('report')
  @Repeatable()
  async submit(@Submitted() form: FormSubmission) {
    const { request, response, values } = form;
    const typed = readReportForm({ ...values, language: chooseLanguage(response) });
    const { input, posterCode } = fromPoster(typed, this.sites.withCode(request.query.site));
    const sending = readFormSending(values);
    const origin = {
      door: 'web',
      staff: null,
      idempotencyKey: sending.key,
      form: sending,
      posterCode,
    } as const;
    const taken = await this.intake.submit(input, { ...origin, source: requestSource(request) });
    const receipt =
      'held' in taken ? heldPath(taken.held.token) : receiptPath(taken.report.receiptToken);
    // The form's script must know that the report is in, even if the receipt then fails to load.
    return request.accepts('html', 'json') === 'json' ? { receipt } : form.redirect(receipt);
  }
}
