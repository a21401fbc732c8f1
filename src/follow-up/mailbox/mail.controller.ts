import { Body, Controller, Get, Param, Post, Query, Req } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { readFile } from 'node:fs/promises';
import { EMAIL_TYPE } from '../../platform/attachments/read-file.js';
import { LARGEST_FILE } from '../../platform/attachments/read-file.js';
import { NO_SPACE, type Upload } from '../../platform/attachments/spool.js';
import { TakesFiles } from '../../platform/attachments/takes-files.js';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../platform/auth/staff.js';
import { FieldError, NotFoundError } from '../../platform/errors/domain-error.js';
import { noteChange } from '../../platform/ledger/changes.js';
import { download } from '../../platform/web/download.js';
import { OneOf, RequiredOneOf, RequiredText, Text } from '../../platform/web/fields.js';
import { PageQuery, toSlice } from '../../platform/web/paging.js';
import { MailDecisions } from './filing/decisions.service.js';
import { SavedMail } from './filing/saved-mail.service.js';
import { MailStore } from './mail-store.service.js';
import { readMailFiles } from './reading/read-mail.js';
import { REASONS } from './reasons.js';
import { type FiledAs, FILINGS } from './received-mail.entity.js';

class FilingInput {
  @RequiredText('Enter the reference of the case.') case!: string;
  @RequiredOneOf(FILINGS) as!: FiledAs;
  @Text({ format: 'date-time', description: 'In place of the time that it arrived.' })
  receivedAt?: string;
}

class UndoInput {
  @Text({ description: 'Needed for one that was filed.' }) reason?: string;
}

class SavedMailInput {
  @OneOf(FILINGS, { description: 'A confirmation, if left out.' }) as?: FiledAs;
  @Text({ format: 'date-time', description: 'In place of the time in its header.' })
  receivedAt?: string;
}

@ApiTags('Mail')
@Controller('api/v1')
@Allow(...CASEWORKERS)
export class MailController {
  constructor(
    private readonly store: MailStore,
    private readonly decisions: MailDecisions,
    private readonly saved: SavedMail,
  ) {}

  @Get('mail')
  @ApiOperation({ summary: 'Lists the e-mail that is waiting for staff.' })
  async list(@Query() query: PageQuery, @Caller() staff: Staff) {
    const [waiting, total] = await this.store.waiting(staff, toSlice(query));
    const mail = waiting.map((it) => {
      const { id, town, caseId, arrivedAt, sender, subject, reason, mayBeSpill, outcome } = it;
      const why = reason && REASONS[reason];
      return {
        id,
        town,
        case: caseId,
        arrivedAt,
        sender,
        subject,
        reason,
        why,
        mayBeSpill,
        outcome,
      };
    });
    return { total, mail };
  }

  @Get('mail/:id/original')
  @ApiOperation({ summary: 'Downloads an e-mail as it came.' })
  async original(@Param('id') id: string, @Caller() staff: Staff) {
    return download(await this.requireOriginal(id, staff), EMAIL_TYPE, 'message.eml');
  }

  @Get('mail/:id/files/:number')
  @ApiOperation({ summary: 'Downloads one of its attachments, counted from 1.' })
  async attachment(
    @Param('id') id: string,
    @Param('number') number: string,
    @Caller() staff: Staff,
  ) {
    const file = (await readMailFiles(await this.requireOriginal(id, staff)))[Number(number) - 1];
    if (!file) throw new NotFoundError('This e-mail has no such attachment.');
    return download(file.bytes, 'application/octet-stream', file.name);
  }

  @Post('mail/:id/file')
  @ApiOperation({ summary: 'Files it on a case, at the time that it arrived.' })
  file(@Param('id') id: string, @Body() input: FilingInput, @Caller() staff: Staff) {
    return this.decisions.fileWaiting(id, input.case, input, staff);
  }

  @Post('mail/:id/dismiss')
  @ApiOperation({ summary: 'Takes it off the queue.' })
  async dismiss(@Param('id') id: string, @Caller() staff: Staff) {
    await this.decisions.dismiss(id, staff);
    noteChange('The e-mail is off the queue, and is filed on no case.');
  }

  @Post('mail/:id/undo')
  @ApiOperation({ summary: 'Takes back its filing or dismissal, and puts it in the queue again.' })
  undo(@Param('id') id: string, @Body() { reason }: UndoInput, @Caller() staff: Staff) {
    return this.decisions.undo(id, reason, staff);
  }

  @Post('spills/:reference/mail')
  @TakesFiles('email')
  @ApiOperation({ summary: 'Files a saved e-mail (.eml), sent in a form as `email`.' })
  async drop(
    @Param('reference') reference: string,
    @Body() { as = 'confirmation', receivedAt }: SavedMailInput,
    @Req() request: Request,
    @Caller() staff: Staff,
  ) {
    const [upload, ...more] = (request.files ?? []) as Upload[];
    if (!upload || more.length > 0) throw new FieldError('email', 'Choose one saved e-mail.');
    if (upload.over) {
      const tooLarge = `It is over the limit of ${LARGEST_FILE / 2 ** 20} MB. Log what it says by hand.`;
      throw new FieldError('email', upload.over === 'space' ? NO_SPACE : tooLarge);
    }
    await this.saved.file(reference, await readFile(upload.path), { as, receivedAt }, staff);
  }

  private async requireOriginal(id: string, staff: Staff): Promise<Buffer> {
    const mail = await this.store.find(id, staff);
    const original = await this.store.originalOf(mail);
    if (original) return original;
    throw new NotFoundError('Spillway holds no copy of this e-mail. Open it in the mailbox.');
  }
}
