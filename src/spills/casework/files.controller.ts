import { Controller, Get, Param, Post, Req } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Allow, Caller } from '../../accounts/access.js';
import { RESPONDERS, type Staff, STAFF_ROLES } from '../../accounts/staff.js';
import { Attachments } from '../../attachments/attachments.js';
import { downloadOf } from '../../attachments/download.js';
import { readUploads } from '../../attachments/read-uploads.js';
import { TakesFiles } from '../../attachments/takes-files.js';
import { Database } from '../../database/database.js';
import { Refusal } from '../../web/refusal.js';
import { Cases } from './cases.js';

@ApiTags('Casework')
@Controller('api/v1/spills/:reference/files')
export class FilesController {
  constructor(
    private readonly database: Database,
    private readonly cases: Cases,
    private readonly attachments: Attachments,
  ) {}

  @Post()
  @Allow(...RESPONDERS)
  @TakesFiles('files')
  @ApiOperation({
    summary: 'Adds photos and PDFs. A bad one is refused by name; the rest are kept.',
  })
  async add(@Param('reference') id: string, @Req() request: Request, @Caller() staff: Staff) {
    await this.cases.find(id, staff);
    const { read, refused } = await readUploads(request, 'photos-and-pdfs');
    await this.cases.work(id, staff, async ({ file }) => {
      for (const upload of read) await this.attachments.add(file, upload, null);
    });
    if (refused.length > 0) throw Refusal.ofFields(refused);
    if (read.length === 0) throw Refusal.ofField('files', 'Choose a file.');
  }

  @Get(':file')
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'Downloads a file. A photo comes without its EXIF.' })
  async download(
    @Param('reference') id: string,
    @Param('file') file: string,
    @Caller() staff: Staff,
  ) {
    const { reference } = await this.cases.find(id, staff);
    return downloadOf(this.database.manager, reference, file);
  }
}
