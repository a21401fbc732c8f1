import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { Database } from '../../../platform/database/database.js';
import { RateLimitError } from '../../../platform/errors/domain-error.js';
import { MESSAGES } from '../../../platform/errors/messages.js';
import { plainText } from '../../../platform/text/plain-text.js';
import {
  type Limit,
  RateLimits,
  requestSource,
} from '../../../platform/web/rate-limits.service.js';
import { chooseLanguage } from '../../../platform/web/translation.js';
import { Receipts } from './receipts.service.js';

const UPLOADS: Limit = { name: 'uploads', count: 40, minutes: 10 };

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
    if (await this.limits.allow(this.database.manager, UPLOADS, requestSource(request)))
      return true;
    throw new RateLimitError(MESSAGES.tooManyPhotos, UPLOADS.minutes * 60);
  }
}
