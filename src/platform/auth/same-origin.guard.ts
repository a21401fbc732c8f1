// Forms carry no token. The browser itself says where a request comes from, in headers that no
// page can set, and the cookies are SameSite as well.
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { ForbiddenError } from '../errors/domain-error.js';
import { Settings } from '../settings/settings.js';
import { readRequestState } from '../web/request-context.js';

@Injectable()
export class SameOrigin implements CanActivate {
  constructor(private readonly settings: Settings) {}

  /** Whether this is a change that another site's page had the browser ask for. */
  isForged(request: Request): boolean {
    // A refused form comes round again as a GET of its page, which would show the forger's words.
    const forwardedFrom = request.res && readRequestState(request.res).forwardedFrom;
    if (['GET', 'HEAD'].includes(forwardedFrom ?? request.method)) return false;

    const site = request.get('Sec-Fetch-Site');
    if (site) return site !== 'same-origin' && site !== 'none';
    // Over plain http browsers send only Origin. A request with neither is not a browser's.
    const origin = request.get('Origin');
    const ours = [this.settings.publicUrl, `${request.protocol}://${request.get('Host') ?? ''}`];
    return origin !== undefined && !ours.includes(origin);
  }

  canActivate(context: ExecutionContext): boolean {
    if (!this.isForged(context.switchToHttp().getRequest<Request>())) return true;
    throw new ForbiddenError('That came from another site, so nothing was done.');
  }
}
