import { Body, Get, Param, Post, Req, UseGuards } from '@nestjs/common';
import type { Request } from 'express';
import { privatePath } from '../../cases/private-links/private-link.entity.js';
import { readUploads } from '../../platform/attachments/read-uploads.js';
import { TakesFiles } from '../../platform/attachments/takes-files.js';
import { PublicPages } from '../../platform/auth/access.guard.js';
import { InvalidInputError, NotFoundError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { download } from '../../platform/web/download.js';
import { pdfDownload } from '../../platform/web/pdf-download.js';
import { RecordPapers } from '../../records/retention/record-papers.service.js';
import { receiveConfirmation } from '../../spills/confirmations.js';
import { AgencyCallInput, recordAgencyCall } from '../../spills/other-agencies/agency-calls.js';
import { LinkGuard } from './link.guard.js';
import { confirmationReceipt, writeCalendar } from './papers.js';
import { PartyViews } from './party-views.service.js';
import { ResponsiblePage } from './responsible.page.js';
import { ConfirmationInput, SiteRecordInput, Submissions } from './submissions.service.js';

const Token = () => Param('token');

@PublicPages(privatePath(':token'))
@UseGuards(LinkGuard)
export class ResponsibleController {
  constructor(
    private readonly views: PartyViews,
    private readonly submissions: Submissions,
    private readonly papers: RecordPapers,
    private readonly ledger: Ledger,
  ) {}

  @Get()
  async show(@Token() token: string) {
    return <ResponsiblePage view={await this.views.at(token)} />;
  }

  @Get('duties.ics')
  async calendar(@Token() token: string) {
    const view = await this.views.at(token);
    return download(
      Buffer.from(writeCalendar(view)),
      'text/calendar; charset=utf-8',
      `${view.spill.reference}.ics`,
    );
  }

  @Post('confirmations')
  async confirm(@Token() token: string, @Body() { text, signedBy }: ConfirmationInput) {
    await this.views.at(token);
    await this.submissions.through(token, (file, { id: linkId }) =>
      receiveConfirmation(file, { text, enteredBy: signedBy, linkId }),
    );
  }

  @Get('confirmations/:id')
  async receipt(@Token() token: string, @Param('id') id: string) {
    const view = await this.views.at(token);
    const confirmation = view.confirmations.find((sent) => sent.id === id);
    if (!confirmation) throw new NotFoundError('No such confirmation was sent from this page.');
    const head = await this.ledger.findHead(view.spill.reference);
    return pdfDownload(confirmationReceipt(view, confirmation, head));
  }

  @Post('record')
  async saveRecord(@Token() token: string, @Body() input: SiteRecordInput) {
    const { linkIds } = await this.views.at(token);
    await this.submissions.through(token, (file, link) =>
      this.submissions.saveRecord(file, link, input, linkIds),
    );
  }

  @Post('files')
  @TakesFiles('files')
  async addFiles(@Token() token: string, @Req() request: Request) {
    const { files } = await this.views.at(token);
    const { read, refused } = await readUploads(request, 'photos-and-pdfs');
    await this.submissions.through(token, (file, link) =>
      this.submissions.addFiles(file, link, read, files.length),
    );
    if (refused.length > 0) throw new InvalidInputError(refused);
  }

  @Get('record.pdf')
  async record(@Token() token: string) {
    const { spill, linkIds } = await this.views.at(token);
    return pdfDownload(await this.papers.siteRecord(spill, linkIds));
  }

  @Get('binder.pdf')
  async binder(@Token() token: string) {
    const { party } = await this.views.at(token);
    if (!party)
      throw new NotFoundError('The binder opens once the town has confirmed who you are.');
    return pdfDownload(await this.papers.binder(party));
  }

  @Post('agency-calls')
  async recordCall(@Token() token: string, @Body() input: AgencyCallInput) {
    const { town } = await this.views.at(token);
    await this.submissions.through(token, (file, link) =>
      recordAgencyCall(file, town, input, { linkId: link.id }),
    );
  }
}
