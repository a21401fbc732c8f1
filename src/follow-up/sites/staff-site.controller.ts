import { Get, Param, Post, Query } from '@nestjs/common';
import { ANY_FIELD, TakesFiles } from '../../platform/attachments/takes-files.js';
import { Allow, Caller, StaffPages } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../platform/auth/staff.js';
import type { FormValues } from '../../platform/web/forms/form-state.js';
import { type FormSubmission, Submitted } from '../../platform/web/forms/form-submission.js';
import { Parties } from '../../town/parties/parties.service.js';
import { partyPage } from '../../town/parties/party.entity.js';
import { SafetySheets } from '../../town/sites/safety-sheets.service.js';
import { staffSitePath } from '../../town/sites/site.entity.js';
import { requireSite, SitePages, type SiteVisit } from './site-pages.service.js';

@StaffPages(staffSitePath(':party'))
export class StaffSiteController {
  constructor(
    private readonly parties: Parties,
    private readonly pages: SitePages,
    private readonly sheets: SafetySheets,
  ) {}

  @Get()
  async show(@Param('party') id: string, @Query() { done }: FormValues, @Caller() staff: Staff) {
    return this.pages.show(await this.open(id, staff), done);
  }

  @Post()
  @Allow(...CASEWORKERS)
  @TakesFiles(ANY_FIELD)
  async save(
    @Param('party') id: string,
    @Submitted() form: FormSubmission,
    @Caller() staff: Staff,
  ) {
    return this.pages.save(await this.open(id, staff), form);
  }

  @Get('poster')
  async poster(@Param('party') id: string, @Caller() staff: Staff) {
    return this.pages.poster(await this.open(id, staff));
  }

  @Get('sheets/:sheet')
  async sheet(@Param('party') id: string, @Param('sheet') sheet: string, @Caller() staff: Staff) {
    return this.sheets.open(sheet, [(await this.open(id, staff)).party.id]);
  }

  private async open(id: string, staff: Staff): Promise<SiteVisit> {
    const party = requireSite(await this.parties.find(id, staff));
    return { party, path: staffSitePath(party.id), back: partyPage(party.id), by: staff.name };
  }
}
