import { Body, Controller, Get, Param, Post, Req } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { Attachments } from '../../platform/attachments/attachments.service.js';
import { toStaffDownload } from '../../platform/attachments/linked-files.js';
import { TakesFiles } from '../../platform/attachments/takes-files.js';
import { Allow, Caller } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff, STAFF_ROLES } from '../../platform/auth/staff.js';
import { Database } from '../../platform/database/database.js';
import { NotFoundError } from '../../platform/errors/domain-error.js';
import { Ledger } from '../../platform/ledger/ledger.service.js';
import { ReasonInput } from '../../platform/web/reason.dto.js';
import { Cases } from '../cases.service.js';
import type { StrikeChange } from '../strikes/strikes.js';
import { CaseFiles } from './case-files.service.js';

const Reference = () => Param('reference');

@ApiTags('Files')
@Controller(['api/v1/enforcement/:reference/files', 'api/v1/permits/:reference/files'])
@Allow(...CASEWORKERS)
export class CaseFilesController {
  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly cases: Cases,
    private readonly files: CaseFiles,
    private readonly attachments: Attachments,
  ) {}

  @Get()
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: "An enforcement case's exhibits, or a permit's plans." })
  async list(@Reference() id: string, @Caller() staff: Staff) {
    const files = await this.files.list(await this.find(id, staff));
    return {
      files: files.map(({ id, name, type, sha256, addedAt, struckAt }) => {
        return { id, name, type, sha256, addedAt, struckAt };
      }),
    };
  }

  @Post()
  @TakesFiles('files')
  @ApiOperation({
    summary: 'Adds PDFs and photos. A bad one is refused by name; the rest are kept.',
  })
  async add(@Reference() id: string, @Req() request: Request, @Caller() staff: Staff) {
    await this.attachments.addUploads(await this.find(id, staff), request);
    return this.list(id, staff);
  }

  @Get(':file')
  @Allow(...STAFF_ROLES)
  @ApiOperation({ summary: 'Downloads a file. A photo comes without its EXIF.' })
  async download(@Reference() id: string, @Param('file') file: string, @Caller() staff: Staff) {
    const caseId = await this.find(id, staff);
    return toStaffDownload(this.database.manager, caseId, file, staff);
  }

  @Post(':file/reverse')
  @ApiOperation({ summary: 'Strikes out a file that was added by mistake, or is superseded.' })
  strikeOut(
    @Reference() id: string,
    @Param('file') stored: string,
    @Body() { reason }: ReasonInput,
    @Caller() staff: Staff,
  ) {
    return this.mark(id, stored, 'struck', reason, staff);
  }

  @Post(':file/restore')
  @ApiOperation({ summary: 'Puts back a file that was struck out.' })
  putBack(
    @Reference() id: string,
    @Param('file') stored: string,
    @Body() { reason }: ReasonInput,
    @Caller() staff: Staff,
  ) {
    return this.mark(id, stored, 'restored', reason, staff);
  }

  private async mark(
    id: string,
    stored: string,
    change: StrikeChange,
    reason: string,
    staff: Staff,
  ) {
    await this.ledger.withCase(await this.find(id, staff), (file) =>
      this.files.mark(file, stored, change, { reason, by: staff.name }),
    );
    return this.list(id, staff);
  }

  /** Some of a spill's files are for caseworkers alone, so its own routes serve them. */
  private async find(reference: string, staff: Staff): Promise<string> {
    const { id, kind } = await this.cases.find(undefined, reference, staff);
    if (kind === 'spill') throw new NotFoundError(`${id} is a spill.`);
    return id;
  }
}
