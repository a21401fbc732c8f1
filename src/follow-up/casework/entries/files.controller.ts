import { Controller, Get, Param, Post, Req } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Attachments } from '../../../platform/attachments/attachments.service.js';
import { toStaffDownload } from '../../../platform/attachments/linked-files.js';
import { TakesFiles } from '../../../platform/attachments/takes-files.js';
import { Allow, Caller } from '../../../platform/auth/access.guard.js';
import { RESPONDERS, type Staff, STAFF_ROLES } from '../../../platform/auth/staff.js';
import { Database } from '../../../platform/database/database.js';
import { SpillCases } from '../../../spills/spill-cases.service.js';

@ApiTags('Casework')
@Controller('api/v1/spills/:reference/files')
export class FilesController {
  constructor(
    private readonly database: Database,
    private readonly cases: SpillCases,
    private readonly attachments: Attachments,
  ) {}

  @Post()
  @Allow(...RESPONDERS)
  @TakesFiles('files')
  @ApiOperation({
    summary: 'Adds photos and PDFs. A bad one is refused by name; the rest are kept.',
  })
  async add(@Param('reference') id: string, @Req() request: Request, @Caller() staff: Staff) {
    const { reference } = await this.cases.find(id, staff);
    await this.attachments.addUploads(reference, request);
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
    return toStaffDownload(this.database.manager, reference, file, staff);
  }
}
