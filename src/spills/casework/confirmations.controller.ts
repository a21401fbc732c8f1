import { Body, Controller, Param, Post, Req } from '@nestjs/common';
import { ApiCreatedResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Allow, Caller } from '../../accounts/access.js';
import { CASEWORKERS, type Staff } from '../../accounts/staff.js';
import { Attachments } from '../../attachments/attachments.js';
import { readUploads } from '../../attachments/read-uploads.js';
import { TakesFiles } from '../../attachments/takes-files.js';
import { Settings } from '../../settings/settings.js';
import { RequiredText, Text } from '../../web/fields.js';
import { Refusal } from '../../web/refusal.js';
import { receiveConfirmation } from '../confirmations.js';
import { Report } from '../report.entity.js';
import { SpillJson, spillJson } from '../spill-json.js';
import { Spills } from '../spills.js';
import { Cases, type Casework } from './cases.js';

class NewConfirmation {
  @RequiredText('Enter what the confirmation says.') text!: string;
  @Text({ format: 'date-time', description: 'When it arrived, if not now.' }) receivedAt?: string;
}

@ApiTags('Spills')
@Controller('api/v1/spills/:reference/confirmations')
export class ConfirmationsController {
  constructor(
    private readonly cases: Cases,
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
    if (refused.length > 0) throw Refusal.ofFields(refused);
    await this.cases.work(id, staff, async (work) => {
      const receivedAt = await arrivalOf(work, input.receivedAt);
      await receiveConfirmation(work.file, { text: input.text, enteredBy: staff.name, receivedAt });
      for (const scan of read) await this.attachments.add(work.file, scan, null);
    });
    return spillJson(await this.spills.standing(first), this.settings);
  }
}

async function arrivalOf({ file, spill, town, moment }: Casework, typed: string | undefined) {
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
    throw Refusal.ofField('receivedAt', 'Is before the notice that it confirms.');
  return receivedAt;
}
