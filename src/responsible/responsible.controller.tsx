import { Body, Controller, Get, Param, Post, Req, UseGuards } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Request } from 'express';
import { Public } from '../accounts/access.js';
import { readUploads } from '../attachments/read-uploads.js';
import { TakesFiles } from '../attachments/takes-files.js';
import { privatePath } from '../directory/parties/private-link.entity.js';
import { Ledger } from '../ledger/ledger.js';
import { RecordPapers } from '../retention/record-papers.js';
import { receiveConfirmation } from '../spills/confirmations.js';
import { AgencyCallInput, recordAgencyCall } from '../spills/other-agencies/agency-calls.js';
import { download } from '../web/download.js';
import { pdfDownload } from '../web/pdf-download.js';
import { Refusal } from '../web/refusal.js';
import { LinkGuard } from './link.guard.js';
import { Matters } from './matters.js';
import { calendarOf, confirmationReceipt } from './papers.js';
import { ResponsiblePage } from './responsible.page.js';
import { ConfirmationInput, SiteRecordInput, Submissions } from './submissions.js';

const Token = () => Param('token');

@Controller(privatePath(':token'))
@Public()
@UseGuards(LinkGuard)
@ApiExcludeController()
export class ResponsibleController {
  constructor(
    private readonly matters: Matters,
    private readonly submissions: Submissions,
    private readonly papers: RecordPapers,
    private readonly ledger: Ledger,
  ) {}

  @Get()
  async show(@Token() token: string) {
    return <ResponsiblePage matter={await this.matters.at(token)} />;
  }

  @Get('duties.ics')
  async calendar(@Token() token: string) {
    const matter = await this.matters.at(token);
    return download(
      Buffer.from(calendarOf(matter)),
      'text/calendar; charset=utf-8',
      `${matter.spill.reference}.ics`,
    );
  }

  @Post('confirmations')
  async confirm(@Token() token: string, @Body() { text, signedBy }: ConfirmationInput) {
    await this.matters.at(token);
    await this.submissions.through(token, (file, { id: linkId }) =>
      receiveConfirmation(file, { text, enteredBy: signedBy, linkId }),
    );
  }

  @Get('confirmations/:id')
  async receipt(@Token() token: string, @Param('id') id: string) {
    const matter = await this.matters.at(token);
    const confirmation = matter.confirmations.find((sent) => sent.id === id);
    if (!confirmation) throw Refusal.notFound('No such confirmation was sent from this page.');
    const head = await this.ledger.headOf(matter.spill.reference);
    return pdfDownload(confirmationReceipt(matter, confirmation, head));
  }

  @Post('record')
  async saveRecord(@Token() token: string, @Body() input: SiteRecordInput) {
    const { linkIds } = await this.matters.at(token);
    await this.submissions.through(token, (file, link) =>
      this.submissions.saveRecord(file, link, input, linkIds),
    );
  }

  @Post('files')
  @TakesFiles('files')
  async addFiles(@Token() token: string, @Req() request: Request) {
    const { files } = await this.matters.at(token);
    const { read, refused } = await readUploads(request, 'photos-and-pdfs');
    await this.submissions.through(token, (file, link) =>
      this.submissions.addFiles(file, link, read, files.length),
    );
    if (refused.length > 0) throw Refusal.ofFields(refused);
  }

  @Get('record.pdf')
  async record(@Token() token: string) {
    const { spill, linkIds } = await this.matters.at(token);
    return pdfDownload(await this.papers.siteRecord(spill, linkIds));
  }

  @Get('binder.pdf')
  async binder(@Token() token: string) {
    const { party } = await this.matters.at(token);
    if (!party) throw Refusal.notFound('The binder opens once the town has confirmed who you are.');
    return pdfDownload(await this.papers.binder(party));
  }

  @Post('agency-calls')
  async recordCall(@Token() token: string, @Body() input: AgencyCallInput) {
    const { town } = await this.matters.at(token);
    await this.submissions.through(token, (file, link) =>
      recordAgencyCall(file, town, input, { linkId: link.id }),
    );
  }
}
