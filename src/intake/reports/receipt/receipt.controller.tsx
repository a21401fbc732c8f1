import { Get, Param, Post, Query, Req, Res, UseGuards } from '@nestjs/common';
import type { Request, Response } from 'express';
import pLimit from 'p-limit';
import { readUploads } from '../../../platform/attachments/read-uploads.js';
import { TakesFiles } from '../../../platform/attachments/takes-files.js';
import { PublicPages } from '../../../platform/auth/access.guard.js';
import { DatabaseWatch } from '../../../platform/database/database-watch.job.js';
import {
  type FieldProblem,
  InvalidInputError,
  translateProblems,
} from '../../../platform/errors/domain-error.js';
import { OneOf } from '../../../platform/web/fields.js';
import type { FormValues } from '../../../platform/web/forms/form-state.js';
import {
  FormSubmission,
  seeOther,
  Submitted,
} from '../../../platform/web/forms/form-submission.js';
import { readInput } from '../../../platform/web/input.js';
import { chooseLanguage } from '../../../platform/web/translation.js';
import { receiptPath, type Report } from '../../../spills/reports/report.entity.js';
import { FACILITY_KINDS, type FacilityKind } from '../../../town/rulebook/facts.js';
import { heldPath } from '../../outage/held-report.js';
import { HeldAnswers } from './held-answers.service.js';
import { ADDED_TO, LaterAnswers } from './later-answers.service.js';
import { ReceiptPage } from './receipt.page.js';
import { MOST_PHOTOS, receiptIn, Receipts } from './receipts.service.js';
import { UploadGuard } from './upload.guard.js';

/** So that photos never pile up in memory, or at the database ahead of a new report. */
const oneAtATime = pLimit(1);

const FORMS = ['add', 'mine'] as const;

class Claim {
  @OneOf(FACILITY_KINDS) facilityKind?: FacilityKind;
}

@PublicPages(receiptPath(':token'))
export class ReceiptController {
  constructor(
    private readonly receipts: Receipts,
    private readonly laterAnswers: LaterAnswers,
    private readonly heldAnswers: HeldAnswers,
    private readonly watch: DatabaseWatch,
  ) {}

  /** An addition or a claim that is refused is shown again at its own address. */
  @Get(['', 'add', 'mine'])
  async show(
    @Param('token') token: string,
    @Query() { added }: FormValues,
    @Res({ passthrough: true }) response: Response,
  ) {
    const report = await this.watch.orRefuse(() => this.receipts.find(token));
    chooseLanguage(response, report.language);
    return (
      <ReceiptPage
        receipt={await this.receipts.of(report)}
        addedTo={ADDED_TO.find((it) => it === added)}
        form={FORMS.find((it) => response.req.path.endsWith(`/${it}`)) ?? 'photos'}
      />
    );
  }

  @Post('add')
  async add(@Param('token') token: string, @Submitted() form: FormSubmission) {
    const add = async () => {
      const { report, page } = await this.open(token, form.response);
      const addedTo = await this.laterAnswers.add(report, form.values);
      return `${page}${page.includes('?') ? '&' : '?'}added=${addedTo}#add`;
    };
    const hold = async () => heldPath((await this.heldAnswers.hold(token, form.values)).held.token);
    return form.redirect(await this.watch.orElse(add, hold));
  }

  @Post('photos/:photo/remove')
  async removePhoto(
    @Param('token') token: string,
    @Param('photo') photo: string,
    @Res({ passthrough: true }) response: Response,
  ) {
    const { report, page } = await this.open(token, response);
    await this.receipts.withdrawPhoto(report, photo);
    return seeOther(response, `${page}#gallery`);
  }

  /** At the receipt's own address, so that a page which lists refused files can still refresh. */
  @Post()
  @UseGuards(UploadGuard)
  @TakesFiles('photos', 'public')
  async addPhotos(
    @Param('token') token: string,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ) {
    const { report, language, page } = await this.open(token, response);
    const { read, refused } = await oneAtATime(() => this.keep(request, report));

    if (request.accepts('json', 'html') === 'json') {
      if (refused.length > 0) throw new InvalidInputError(translateProblems(refused, language));
      return { added: read.map(({ name }) => name) };
    }
    if (refused.length === 0) return seeOther(response, `${page}#gallery`);
    FormSubmission.open(response);
    throw new InvalidInputError(refused);
  }

  @Post('mine')
  async claim(@Param('token') token: string, @Submitted() form: FormSubmission) {
    const { report, page } = await this.open(token, form.response);
    await this.receipts.claim(report, readInput(Claim, form.values).facilityKind);
    return form.returnTo('duties', page);
  }

  private async open(token: string, response: Response) {
    const report = await this.receipts.find(token);
    const language = chooseLanguage(response, report.language);
    return { report, language, page: receiptIn(language, report) };
  }

  private async keep(request: Request, report: Report) {
    const { read, refused } = await readUploads(request, 'photos');
    for (const photo of read) {
      if (!(await this.receipts.addPhoto(report, photo))) refused.push(noRoom(photo.name));
    }
    return { read, refused };
  }
}

function noRoom(name: string): FieldProblem {
  const message = {
    en: `“${name}” is past the limit of ${MOST_PHOTOS} photos for a report, so it was not added.`,
    es: `“${name}” supera el límite de ${MOST_PHOTOS} fotos por reporte, así que no se agregó.`,
  };
  return { field: 'photos', message };
}
