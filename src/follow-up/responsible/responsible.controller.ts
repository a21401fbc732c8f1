import { Body, Get, Param, Post, Req, UseGuards } from '@nestjs/common';
import type { Request } from 'express';
import { TakesFiles } from '../../platform/attachments/takes-files.js';
import { PublicPages } from '../../platform/auth/access.guard.js';
import {
  FieldError,
  InvalidInputError,
  NotFoundError,
} from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { translate } from '../../platform/text/language.js';
import { download } from '../../platform/web/download.js';
import { pdfDownload } from '../../platform/web/pdf-download.js';
import { RecordPapers } from '../../records/retention/site-records/record-papers.service.js';
import { AgencyCallInput } from '../../spills/other-agencies/agency-calls.js';
import { confirmationReceipt, writeCalendar } from './papers.js';
import { PartyViews } from './party-views.service.js';
import { NO_FILE_CHOSEN, RecordFiles } from './record-files.service.js';
import { ConfirmationInput, Signature, SiteRecordInput } from './responsible.dto.js';
import { Submissions } from './submissions.service.js';
import { SPILL_PAGES, type Visit, VisitGuard, Visiting } from './visit.guard.js';

/** A private page's downloads, and its actions one by one, as a program sends them. */
@PublicPages(SPILL_PAGES)
@UseGuards(VisitGuard)
export class ResponsibleController {
  constructor(
    private readonly views: PartyViews,
    private readonly submissions: Submissions,
    private readonly files: RecordFiles,
    private readonly papers: RecordPapers,
    private readonly ledger: Ledger,
  ) {}

  @Get('duties.ics')
  async calendar(@Visiting() visit: Visit) {
    const view = await this.views.at(visit);
    return download(
      Buffer.from(writeCalendar(view)),
      'text/calendar; charset=utf-8',
      `${view.spill.reference}.ics`,
    );
  }

  @Post('confirmations')
  async confirm(@Visiting() visit: Visit, @Body() input: ConfirmationInput) {
    await this.submissions.confirm(await this.views.at(visit), input);
  }

  @Get('confirmations/:id')
  async receipt(@Visiting() visit: Visit, @Param('id') id: string) {
    const view = await this.views.at(visit);
    const confirmation = view.confirmations.find((sent) => sent.id === id);
    if (!confirmation) throw new NotFoundError('No such confirmation was sent from this page.');
    const head = await this.ledger.findHead(view.spill.reference);
    return pdfDownload(confirmationReceipt(view, confirmation, head));
  }

  @Post('record')
  async saveRecord(@Visiting() visit: Visit, @Body() input: SiteRecordInput) {
    await this.submissions.saveRecord(await this.views.at(visit), input);
  }

  @Post('files')
  @TakesFiles('files')
  async addFiles(@Visiting() visit: Visit, @Req() request: Request) {
    const results = await this.files.attach(await this.views.at(visit), request);
    if (results.length === 0) throw new FieldError('files', NO_FILE_CHOSEN);
    if (results.some(({ ok }) => !ok))
      throw new InvalidInputError(results.map(({ message }) => ({ field: 'files', message })));
    return { results: results.map(({ message }) => translate(message, 'en')) };
  }

  @Get('files/:id')
  async file(@Visiting() visit: Visit, @Param('id') id: string) {
    return this.files.open(await this.views.at(visit), id);
  }

  @Get('record.pdf')
  async record(@Visiting() visit: Visit) {
    const { spill, link, isDisowned } = await this.views.at(visit);
    if (isDisowned) throw new NotFoundError('You told the town that this spill is not yours.');
    return pdfDownload(await this.papers.siteRecord(spill, link));
  }

  @Get('binder.pdf')
  async binder(@Visiting() visit: Visit) {
    const { party } = await this.views.at(visit);
    if (!party)
      throw new NotFoundError('The binder opens once the town has confirmed who you are.');
    return pdfDownload(await this.papers.binder(party));
  }

  @Post('agency-calls')
  async recordCall(@Visiting() visit: Visit, @Body() input: AgencyCallInput) {
    await this.submissions.recordCall(await this.views.at(visit), input);
  }

  @Post('attestations')
  async attest(@Visiting() visit: Visit, @Body() input: Signature) {
    await this.submissions.attest(await this.views.at(visit), input);
  }
}
