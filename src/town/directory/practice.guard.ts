import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { SignInFirstError } from '../../platform/errors/domain-error.js';
import { isLoopback } from '../../platform/settings/schema.js';
import { Settings } from '../../platform/settings/settings.js';
import { readRequestState } from '../../platform/web/request-context.js';
import { Directory } from './directory.service.js';

/** The practice pages show what reporters typed, so only a trial on one's own machine leaves them open. */
@Injectable()
export class PracticeGuard implements CanActivate {
  constructor(
    private readonly directory: Directory,
    private readonly settings: Settings,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request>();
    await this.directory.requirePractice();
    const { res: response } = request;
    if (!response || readRequestState(response).staff || this.isLocal(request)) return true;
    throw new SignInFirstError({ next: request.path });
  }

  /** A service that was started without its settings may still have the town's proxy in front. */
  private isLocal(request: Request): boolean {
    const asked = URL.parse(`http://${request.get('Host') ?? ''}`);
    const isProxied = ['X-Forwarded-For', 'Forwarded'].some((name) => request.get(name));
    return isLoopback(this.settings.publicUrl) && !!asked && isLoopback(asked.href) && !isProxied;
  }
}
