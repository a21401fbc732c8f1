import { Get, Param, StreamableFile } from '@nestjs/common';
import { PublicPages } from '../auth/access.guard.js';
import { Database } from '../database/database.js';
import { NotFoundError } from '../errors/domain-error.js';
import { MESSAGES } from '../errors/messages.js';
import { Attachment, photoPath } from './attachment.entity.js';

@PublicPages()
export class PhotosController {
  constructor(private readonly database: Database) {}

  /** A crew opens these from an alert with no account, so the link is the secret. */
  @Get(photoPath(':token'))
  async photo(@Param('token') token: string) {
    const photo = await this.database.manager.findOne(Attachment, {
      where: { token },
      select: { id: true, shown: true },
    });
    if (!photo?.shown) throw new NotFoundError(MESSAGES.photoNotFound);
    return new StreamableFile(photo.shown, { type: 'image/jpeg' });
  }
}
