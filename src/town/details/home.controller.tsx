import { Get, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { PublicPages } from '../../platform/auth/access.guard.js';
import { DatabaseWatch } from '../../platform/database/database-watch.job.js';
import { Events } from '../../platform/events/events.service.js';
import type { FormValues } from '../../platform/web/forms/form-state.js';
import { seeOther } from '../../platform/web/forms/form-submission.js';
import { chooseLanguage } from '../../platform/web/translation.js';
import { Directory } from '../directory/directory.service.js';
import { AdvisoriesSought } from './advisories-sought.js';
import { HomePage } from './home.page.js';

@PublicPages()
export class HomeController {
  constructor(
    private readonly directory: Directory,
    private readonly watch: DatabaseWatch,
    private readonly events: Events,
  ) {}

  @Get()
  async show(@Query() { town }: FormValues, @Res({ passthrough: true }) response: Response) {
    // A link that names the town is on a sign or a town's own page, and promises the form.
    if (town) return seeOther(response, response.req.url.replace('/', '/report'));
    chooseLanguage(response);
    const towns = await this.directory.townsTakingReports();
    const sought = await this.watch.orElse(
      () => this.events.publish(new AdvisoriesSought(towns.map(({ id }) => id))),
      () => null,
    );
    return <HomePage towns={towns} advisories={sought?.places ?? null} />;
  }
}
