import { Body, Controller, Param, Post, Req } from '@nestjs/common';
import { ApiCreatedResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Attachments } from '../../platform/attachments/attachments.service.js';
import { readUploads } from '../../platform/attachments/read-uploads.js';
import { TakesFiles } from '../../platform/attachments/takes-files.js';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../platform/auth/staff.js';
import { FieldError, InvalidInputError } from '../../platform/errors/domain-error.js';
import { Settings } from '../../platform/settings/settings.js';
import { RequiredText, Text } from '../../platform/web/fields.js';
import { receiveConfirmation } from '../../spills/confirmations.js';
import { Report } from '../../spills/report.entity.js';
import { type SpillCase, SpillCases } from '../../spills/spill-cases.service.js';
import { SpillJson, spillJson } from '../../spills/spill-json.js';
import { Spills } from '../../spills/spills.service.js';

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
    private readonly settings: Settings,
  ) {}

  @Post()
  @Allow(...CASEWORKERS)
  @TakesFiles('scan')
  @ApiOperation({
    summary: 'Records that a written confirmation arrived: as JSON, or a form with a `scan`.',
  })
  @ApiCreatedResponse({ type: SpillJson })
  async confirm(
    @Param('reference') id: string,
    @Body() input: NewConfirmation,
    @Req() request: Request,
    @Caller() staff: Staff,
  ) {
    const first = await this.spills.firstReport(id, staff);
    const { read, refused } = await readUploads(request, 'photos-and-pdfs');
    if (refused.length > 0) throw new InvalidInputError(refused);
    await this.cases.work(id, staff, async (work) => {
      const receivedAt = await readArrival(work, input.receivedAt);
      await receiveConfirmation(work.file, { text: input.text, enteredBy: staff.name, receivedAt });
      for (const scan of read) await this.attachments.add(work.file, scan, null);
    });
    return spillJson(await this.spills.loadStatus(first), this.settings);
  }
}

async function readArrival({ file, spill, town, moment }: SpillCase, typed: string | undefined) {
  const arrivedAt = moment('receivedAt', typed);
  if (!arrivedAt) return undefined;
  // A bare date, or a time with no seconds, means its first instant, though it came after the call.
  const notices = await file.manager.findBy(Report, { reference: file.id });
  const sameTime = notices
    .map(({ receivedAt }) => receivedAt.getTime())
    .filter(
      (at) =>
        town.calendar.dateOf(new Date(at)) === typed || Math.abs(at - arrivedAt.getTime()) < 60_000,
    );
  const receivedAt = new Date(Math.max(arrivedAt.getTime(), ...sameTime));
  if (receivedAt < spill.receivedAt)
    throw new FieldError('receivedAt', 'Is before the notice that it confirms.');
  return receivedAt;
}
