import { Body, Get, Param, Post, Res, UploadedFiles } from '@nestjs/common';
import type { Response } from 'express';
import { isBusy } from '../../../../platform/attachments/held-uploads.js';
import type { Upload } from '../../../../platform/attachments/spool.js';
import { Caller, StaffPages } from '../../../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../../../platform/auth/staff.js';
import { ConflictError } from '../../../../platform/errors/domain-error.js';
import { seeOther } from '../../../../platform/web/forms/form-submission.js';
import { Directory } from '../../../directory/directory.service.js';
import { readChoices } from '../choices.js';
import { requireOneFile, TakesLayerFile } from '../layer-file.js';
import { LayerStore } from '../layer-store.service.js';
import { LayerInput, PreviewInput } from '../layer.dto.js';
import { LayerUploads } from './layer-uploads.service.js';
import { PreviewPage, uploadPath } from './preview.page.js';
import { ProgressPage } from './progress.page.js';

/** For people. A program previews with `dryRun`. */
@StaffPages('staff/layers/uploads', CASEWORKERS)
export class LayerUploadsController {
  constructor(
    private readonly uploads: LayerUploads,
    private readonly store: LayerStore,
    private readonly directory: Directory,
  ) {}

  @Post()
  @TakesLayerFile()
  async upload(
    @Body() input: LayerInput,
    @UploadedFiles() files: Upload[] | undefined,
    @Caller() staff: Staff,
    @Res({ passthrough: true }) response: Response,
  ) {
    const town = this.directory.servedBy(staff, input.town);
    const upload = await this.uploads.add(requireOneFile(files), town, input.kind);
    return seeOther(response, uploadPath(upload));
  }

  @Get(':upload')
  async show(
    @Param('upload') id: string,
    @Caller() staff: Staff,
    @Res({ passthrough: true }) response: Response,
  ) {
    const upload = this.uploads.find(id, staff);
    const { plan, town, status } = upload;
    if (isBusy(upload)) response.set('Refresh', '3');
    if (status !== 'waiting' || !plan) return <ProgressPage upload={upload} />;
    const old = await this.store.findLive(town.id, plan.kind);
    const boundary = (await this.store.findLive(town.id, 'boundary'))?.area ?? null;
    return <PreviewPage {...{ upload, plan, old, boundary }} />;
  }

  @Post(':upload')
  async choose(
    @Param('upload') id: string,
    @Body() input: PreviewInput,
    @Caller() staff: Staff,
    @Res({ passthrough: true }) response: Response,
  ) {
    const upload = this.uploads.find(id, staff);
    const { plan, status } = upload;
    if (status === 'reading' && !input.preview) {
      throw new ConflictError('The file is being read again. Check the new preview first.');
    }
    // Once the import has begun, its page says how it went, however often the form is sent.
    if (status === 'waiting' && plan) {
      const choices = readChoices({
        ...input,
        projection: input.projection ?? input.likelyProjection,
      });
      const wasShown = await this.uploads.choose(upload, plan, input.kind ?? plan.kind, choices);
      if (!input.preview && wasShown) await this.uploads.start(upload, plan, input.version, staff);
      upload.needsAnotherLook = !input.preview && !wasShown;
    }
    return seeOther(response, uploadPath(upload));
  }
}
