import {
  applyDecorators,
  type CanActivate,
  createParamDecorator,
  type ExecutionContext,
  HttpStatus,
  Injectable,
  SetMetadata,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiBearerAuth } from '@nestjs/swagger';
import type { Request } from 'express';
import { Refusal } from '../web/refusal.js';
import { visitOf } from '../web/visit.js';
import { ApiTokens } from './api-tokens.js';
import type { Staff, StaffRole } from './staff.js';

const ACCESS = 'access';
type Access = 'public' | readonly StaffRole[];
type StaffRequest = Request & { staff?: Staff | null };

export const Public = () => SetMetadata(ACCESS, 'public');

export const Allow = (...roles: readonly StaffRole[]) =>
  applyDecorators(SetMetadata(ACCESS, roles), ApiBearerAuth());

/** The staff behind the request. On a public route it is null for anyone else. */
export const Caller = createParamDecorator(
  (_: unknown, context) => context.switchToHttp().getRequest<StaffRequest>().staff ?? null,
);

/** A route that declares neither `@Public` nor `@Allow` is closed to everyone. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly tokens: ApiTokens,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<StaffRequest>();
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    request.staff = token ? await this.tokens.holderOf(token) : null;
    visitOf(context.switchToHttp().getResponse()).staff = request.staff ?? undefined;

    const targets = [context.getHandler(), context.getClass()];
    const access = this.reflector.getAllAndOverride<Access | undefined>(ACCESS, targets) ?? [];
    if (access === 'public') return true;
    if (!request.staff) {
      const message = 'Send a staff token, as "Bearer TOKEN".';
      throw Refusal.ofField('Authorization', message, HttpStatus.UNAUTHORIZED);
    }
    if (!access.includes(request.staff.role)) {
      throw new Refusal(HttpStatus.FORBIDDEN, `The ${request.staff.role} role may not do this.`);
    }
    return true;
  }
}
