import { Controller, Param, Post, Req, Res } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiCreatedResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { In } from 'typeorm';
import { EMAIL_TYPE } from '../../../platform/attachments/read-file.js';
import { Attachments } from '../../../platform/attachments/attachments.service.js';
import { readUploads } from '../../../platform/attachments/read-uploads.js';
import { TakesFiles } from '../../../platform/attachments/takes-files.js';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../../platform/auth/staff.js';
import { FieldError, InvalidInputError } from '../../../platform/errors/domain-error.js';
import { Settings } from '../../../platform/settings/settings.js';
import { RequiredText, Text } from '../../../platform/web/fields.js';
import { readInput } from '../../../platform/web/input.js';
import { SpillJson, spillJson } from '../../../spills/api/spill-json.js';
import { findGroup } from '../../../spills/linking/group.js';
import { receiveConfirmation } from '../../../spills/party/confirmations.js';
import { Report } from '../../../spills/reports/report.entity.js';
import { type SpillCase, SpillCases } from '../../../spills/spill-cases.service.js';
import { Spills } from '../../../spills/spills.service.js';
import { readMailBody } from '../../mailbox/filing/read-body.js';
import { SavedMail } from '../../mailbox/filing/saved-mail.service.js';

class NewConfirmation {
  @RequiredText('Enter what the confirmation says.') text!: string;
  @Text({ format: 'date-time', description: 'When it arrived, if not now.' }) receivedAt?: string;
}

@ApiTags('Spills')
@Controller('api/v1/spills/:reference/confirmations')
export class ConfirmationsController {
  constructor(
    private readonly cases: SpillCases,
    private readonly spills: Spills,
    private readonly attachments: Attachments,
    private readonly savedMail: SavedMail,
    private readonly settings: Settings,
  ) {}

  @Post()
  @Allow(...CASEWORKERS)
  @TakesFiles('scan')
  @ApiOperation({
    summary:
      'Records that a written confirmation arrived: as JSON, a form with a `scan`, or a saved e-mail.',
  })
  @ApiConsumes('application/json', 'multipart/form-data', EMAIL_TYPE)
  @ApiBody({ type: NewConfirmation })
  @ApiCreatedResponse({ type: SpillJson })
  async confirm(
    @Param('reference') id: string,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
    @Caller() staff: Staff,
  ) {
    await this.cases.find(id, staff);
    if (request.is(EMAIL_TYPE)) {
      const raw = await readMailBody(request, response);
      await this.savedMail.file(id, raw, { as: 'confirmation' }, staff);
    } else await this.log(id, request, staff);
    return spillJson(await this.spills.read(id, staff), this.settings);
  }

  private async log(id: string, request: Request, staff: Staff): Promise<void> {
    const input = readInput(NewConfirmation, request.body ?? {});
    const { read, refused } = await readUploads(request, 'photos-and-pdfs');
    if (refused.length > 0) throw new InvalidInputError(refused);
    await this.cases.work(id, staff, async (work) => {
      const receivedAt = await readArrival(work, input.receivedAt);
      await receiveConfirmation(work.file, { text: input.text, enteredBy: staff.name, receivedAt });
      for (const scan of read) await this.attachments.add(work.file, scan, null);
    });
  }
}

async function readArrival({ file, spill, town, moment }: SpillCase, typed: string | undefined) {
  const arrivedAt = moment('receivedAt', typed);
  if (!arrivedAt) return undefined;
  // A bare date, or a time with no seconds, means its first instant, though it came after the call.
  const notices = await file.manager.findBy(Report, {
    reference: In(await findGroup(file.manager, spill.reference)),
  });
  const sameTime = notices
    .map(({ receivedAt }) => receivedAt.getTime())
    .filter(
      (at) =>
        town.calendar.dateOf(new Date(at)) === typed || Math.abs(at - arrivedAt.getTime()) < 60_000,
    );
  const receivedAt = new Date(Math.max(arrivedAt.getTime(), ...sameTime));
  if (notices.every((notice) => receivedAt < notice.receivedAt))
    throw new FieldError('receivedAt', 'Is before the notice that it confirms.');
  return receivedAt;
}
