import {
  applyDecorators,
  type CanActivate,
  Controller,
  createParamDecorator,
  type ExecutionContext,
  Injectable,
  SetMetadata,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiBearerAuth, ApiExcludeController } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { DatabaseWatch } from '../database/database-watch.job.js';
import { ForbiddenError, SignInFirstError, UnauthenticatedError } from '../errors/domain-error.js';
import { readRequestState } from '../web/request-context.js';
import { Authentication } from './authentication.service.js';
import { SameOrigin } from './same-origin.guard.js';
import { asReader, type Identity, STAFF_ROLES, type StaffRole } from './staff.js';
import { UnsentForms } from './unsent-forms.service.js';

export const ACCESS = 'access';
const WORKS_IN_OUTAGE = 'works in outage';

type Access = 'public' | readonly StaffRole[];
type StaffRequest = Request & { staff?: Identity | null };

export const Public = () => SetMetadata(ACCESS, 'public');

export const Allow = (...roles: readonly StaffRole[]) =>
  applyDecorators(SetMetadata(ACCESS, roles), ApiBearerAuth());

/** Staff may use it with the database down, as anyone may a public route. */
export const WorksInOutage = () => SetMetadata(WORKS_IN_OUTAGE, true);

/** A controller of pages for anyone. Pages are left out of the API's documentation. */
export const PublicPages = (path: string | string[] = '') =>
  applyDecorators(Controller(path), ApiExcludeController(), Public());

/** A controller of pages for staff in these roles. */
export const StaffPages = (path = '', roles: readonly StaffRole[] = STAFF_ROLES) =>
  applyDecorators(Controller(path), ApiExcludeController(), Allow(...roles));

/** The staff behind the request. On a public route it is null for anyone else. */
export const Caller = createParamDecorator((_: unknown, context) =>
  asReader(context.switchToHttp().getRequest<StaffRequest>().staff),
);

/** As `Caller`, but a reporter counts too. It is for the route that takes reports. */
export const Filer = createParamDecorator(
  (_: unknown, context) => context.switchToHttp().getRequest<StaffRequest>().staff ?? null,
);

/** A route that declares neither `@Public` nor `@Allow` is closed to everyone. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly authentication: Authentication,
    private readonly sameOrigin: SameOrigin,
    private readonly unsentForms: UnsentForms,
    private readonly watch: DatabaseWatch,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<StaffRequest>();
    const response = context.switchToHttp().getResponse<Response>();
    const visit = readRequestState(response);
    const targets = [context.getHandler(), context.getClass()];
    const access = this.reflector.getAllAndOverride<Access | undefined>(ACCESS, targets) ?? [];
    const worksInOutage =
      access === 'public' || this.reflector.getAllAndOverride<boolean>(WORKS_IN_OUTAGE, targets);
    // A forwarded form is not looked up twice, since the database may have failed meanwhile.
    if (request.staff === undefined) {
      request.staff = await (worksInOutage
        ? this.authentication.ofLastKnown(request)
        : this.watch.orRefuse(() => this.authentication.of(request)));
    }
    const { staff } = request;
    visit.staff = asReader(staff) ?? undefined;
    if (access === 'public') return true;
    if (!staff) {
      this.sameOrigin.canActivate(context);
      if (opensPage(request)) throw await this.toSignIn(request, response);
      const message = 'Sign in, or send a staff token as "Bearer TOKEN".';
      throw new UnauthenticatedError([{ field: 'Authorization', message }]);
    }
    if (!access.some((role) => role === staff.role)) {
      throw new ForbiddenError(`The ${staff.role} role may not do this.`);
    }
    if (staff.accountId && opensPage(request)) {
      visit.refused ??= await this.unsentForms.take(staff.accountId, request.url);
    }
    return true;
  }

  private async toSignIn(request: Request, response: Response): Promise<SignInFirstError> {
    const visit = readRequestState(response);
    const { refused } = visit;
    delete visit.refused;
    if (refused) await this.unsentForms.keep(request, refused);
    return new SignInFirstError({ next: request.url, ...(refused && { unsent: 'yes' }) });
  }
}

function opensPage(request: Request): boolean {
  return request.method === 'GET' && request.accepts('json', 'html') === 'html';
}
