import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { MOST_BYTES } from '../../../platform/attachments/spool.js';
import { Database } from '../../../platform/database/database.js';
import { TooLargeError } from '../../../platform/errors/domain-error.js';
import { MESSAGES } from '../../../platform/errors/messages.js';
import { plainText } from '../../../platform/text/plain-text.js';
import {
  type Limit,
  overLimit,
  RateLimits,
  requestSource,
} from '../../../platform/web/rate-limits.service.js';
import { chooseLanguage } from '../../../platform/web/translation.js';
import { Receipts } from './receipts.service.js';

const UPLOADS: Limit = { name: 'uploads', count: 40, minutes: 10 };
/** Two reports' worth of the largest photos, so that one stranger cannot use the public's quota. */
const MEGABYTES: Limit = { name: 'megabytes', count: 500, minutes: 24 * 60 };

/** Runs before the upload is read, so that no byte is kept for a wrong link or a flood. */
@Injectable()
export class UploadGuard implements CanActivate {
  constructor(
    private readonly database: Database,
    private readonly receipts: Receipts,
    private readonly limits: RateLimits,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request>();
    const { language } = await this.receipts.find(plainText(String(request.params.token)));
    chooseLanguage(context.switchToHttp().getResponse(), language);
    const source = requestSource(request);
    const bytes = Math.min(Number(request.get('Content-Length') ?? MOST_BYTES), MOST_BYTES);
    await this.database.transaction(async (manager) => {
      if (!(await this.limits.allow(manager, UPLOADS, source))) {
        throw overLimit(UPLOADS, MESSAGES.tooManyPhotos);
      }
      if (!(await this.limits.allow(manager, MEGABYTES, source, Math.ceil(bytes / 2 ** 20)))) {
        throw new TooLargeError([{ field: 'photos', message: MESSAGES.tooManyPhotosToday }]);
      }
    });
    return true;
  }
}
