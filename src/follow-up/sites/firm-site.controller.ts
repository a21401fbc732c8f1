import {
  type CanActivate,
  type ExecutionContext,
  Get,
  Injectable,
  Param,
  Post,
  Query,
  Res,
  UseGuards,
} from '@nestjs/common';
import type { Request, Response } from 'express';
import { firmPath } from '../../cases/private-links/firm-link.entity.js';
import { ANY_FIELD, TakesFiles } from '../../platform/attachments/takes-files.js';
import { PublicPages } from '../../platform/auth/access.guard.js';
import type { FormValues } from '../../platform/web/forms/form-state.js';
import { type FormSubmission, Submitted } from '../../platform/web/forms/form-submission.js';
import { chooseLanguage } from '../../platform/web/translation.js';
import { SafetySheets } from '../../town/sites/safety-sheets.service.js';
import { FirmLinks } from '../firm/firm-links.service.js';
import { requireSite, SitePages } from './site-pages.service.js';

/** Refuses a link that has ended before any of its files are received. */
@Injectable()
class FirmLinkGuard implements CanActivate {
  constructor(private readonly links: FirmLinks) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    await this.links.open(String(context.switchToHttp().getRequest<Request>().params.token));
    return true;
  }
}

@PublicPages(`${firmPath(':token')}/sites/:party`)
export class FirmSiteController {
  constructor(
    private readonly links: FirmLinks,
    private readonly pages: SitePages,
    private readonly sheets: SafetySheets,
  ) {}

  @Get()
  async show(@Query() { done }: FormValues, @Res({ passthrough: true }) response: Response) {
    return this.pages.show(await this.open(response), done);
  }

  @Post()
  @UseGuards(FirmLinkGuard)
  @TakesFiles(ANY_FIELD)
  async save(@Submitted() form: FormSubmission) {
    const visit = await this.open(form.response);
    return this.pages.save(visit, form, visit.language);
  }

  @Get('poster')
  async poster(@Res({ passthrough: true }) response: Response) {
    return this.pages.poster(await this.open(response));
  }

  @Get('sheets/:sheet')
  async sheet(@Param('sheet') id: string, @Res({ passthrough: true }) response: Response) {
    return this.sheets.open(id, [(await this.open(response)).party.id]);
  }

  private async open(response: Response) {
    const { token, party: id } = response.req.params;
    const firm = await this.links.open(String(token));
    const language = chooseLanguage(response, firm.language);
    const party = requireSite(firm.parties.find((it) => it.id === id));
    const home = firmPath(firm.token);
    const [path, back] = [`${home}/sites/${party.id}`, `${home}?lang=${language}`];
    return { party, language, path, back, by: `${party.name}, by its private link` };
  }
}
