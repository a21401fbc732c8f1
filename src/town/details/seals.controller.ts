import { Controller, Get, Header, Param, Post, Req, StreamableFile } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import sharp from 'sharp';
import { readUploads } from '../../platform/attachments/read-uploads.js';
import { TakesFiles } from '../../platform/attachments/takes-files.js';
import { Allow, Caller, Public } from '../../platform/auth/access.guard.js';
import { CASEWORKERS, type Staff } from '../../platform/auth/staff.js';
import { FieldError, InvalidInputError } from '../../platform/errors/domain-error.js';
import { ServedTown } from '../directory/served-town.decorator.js';
import type { Town } from '../rulebook/town.js';
import { sealPath } from './brands.js';
import { TownDetailsService } from './details.service.js';

/** In pixels: sharp in a masthead on the densest phone. */
const SIDE = 160;

@ApiTags('Towns')
@Controller()
@Allow(...CASEWORKERS)
export class SealsController {
  constructor(private readonly details: TownDetailsService) {}

  @Get(sealPath(':town', ':sha256'))
  @Public()
  @Header('Cache-Control', 'public, max-age=86400')
  @ApiExcludeEndpoint()
  async show(@Param('town') town: string) {
    return new StreamableFile(await this.details.findSeal(town), { type: 'image/jpeg' });
  }

  @Post('api/v1/towns/:town/seal')
  @TakesFiles('seal')
  @ApiOperation({ summary: "Sets the seal that heads the town's pages, from a PNG or JPEG file." })
  async set(@ServedTown() town: Town, @Caller() staff: Staff, @Req() request: Request) {
    const { read, refused } = await readUploads(request, 'photos');
    if (refused.length > 0) throw new InvalidInputError(refused);
    const picture = read[0]?.shown;
    if (!picture) throw new FieldError('seal', 'Choose a picture of the seal.');
    const square = sharp(picture).resize(SIDE, SIDE, { fit: 'contain', background: 'white' });
    await this.details.setSeal(town, staff.name, await square.jpeg({ quality: 92 }).toBuffer());
    return {};
  }

  @Post('api/v1/towns/:town/seal/remove')
  @ApiOperation({ summary: 'Takes the seal off again.' })
  async remove(@ServedTown() town: Town, @Caller() staff: Staff) {
    await this.details.setSeal(town, staff.name, null);
    return {};
  }
}
