import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { PrivateLinks } from '../../cases/private-links/private-links.service.js';
import { plainText } from '../../platform/text/plain-text.js';

/** Comes before an upload is received, so that only a link's holder can send one. */
@Injectable()
export class LinkGuard implements CanActivate {
  constructor(private readonly links: PrivateLinks) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { token } = context.switchToHttp().getRequest<Request>().params;
    await this.links.open(plainText(String(token)));
    return true;
  }
}
