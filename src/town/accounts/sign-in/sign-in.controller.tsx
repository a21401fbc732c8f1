import { Body, Controller, Get, Param, Post, Query, Req, Res, UseGuards } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { Public } from '../../../platform/auth/access.guard.js';
import {
  CALLBACK_PATH,
  IdentityProvider,
} from '../../../platform/auth/identity-provider.service.js';
import { SameOrigin } from '../../../platform/auth/same-origin.guard.js';
import { Sessions } from '../../../platform/auth/sessions.service.js';
import { DomainError, RateLimitError } from '../../../platform/errors/domain-error.js';
import { Settings } from '../../../platform/settings/settings.js';
import type { FormState, FormValues } from '../../../platform/web/form.js';
import { readInput } from '../../../platform/web/input.js';
import { STATUSES } from '../../../platform/web/problem.js';
import { seeOther } from '../../../platform/web/reply.js';
import { Credentials, FirstAdmin, NewPassword } from '../accounts.dto.js';
import { AccountLinks, linkPath } from '../links.service.js';
import { LinkPage, SignInPage } from './sign-in.page.js';
import { SignIn } from './sign-in.service.js';

const HOME = '/staff';

@Controller()
@Public()
@UseGuards(SameOrigin)
@ApiExcludeController()
export class SignInController {
  constructor(
    private readonly signIn: SignIn,
    private readonly provider: IdentityProvider,
    private readonly sessions: Sessions,
    private readonly links: AccountLinks,
    private readonly settings: Settings,
  ) {}

  @Get('sign-in')
  show(@Query() { next, unsent }: FormValues) {
    return this.page({ values: { next, unsent }, errors: [] });
  }

  @Post('sign-in')
  async submit(
    @Body() values: FormValues = {},
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ) {
    try {
      await this.signIn.withPassword(request, readInput(Credentials, values));
      return seeOther(response, localPath(values.next));
    } catch (error) {
      return this.page(refused(error, response, values));
    }
  }

  @Post('sign-out')
  async signOut(@Req() request: Request, @Res({ passthrough: true }) response: Response) {
    await this.sessions.end(request);
    return seeOther(response, '/sign-in');
  }

  @Get('sign-in/sso')
  async toProvider(
    @Query() { next }: FormValues,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ) {
    try {
      return seeOther(response, await this.provider.begin(request, localPath(next)));
    } catch (error) {
      return this.page(refused(error, response, { next }));
    }
  }

  @Get(CALLBACK_PATH)
  async fromProvider(@Req() request: Request, @Res({ passthrough: true }) response: Response) {
    try {
      const { next, ...vouched } = await this.provider.finish(request);
      await this.signIn.withProvider(request, vouched);
      return seeOther(response, localPath(next));
    } catch (error) {
      return this.page(refused(error, response, {}));
    }
  }

  /** Opening a link does not spend it, because mail scanners open links too. */
  @Get(linkPath(':secret'))
  async showLink(@Param('secret') secret: string, @Res({ passthrough: true }) response: Response) {
    return this.linkPage(secret, response, { values: {}, errors: [] });
  }

  @Post(linkPath(':secret'))
  async useLink(
    @Param('secret') secret: string,
    @Body() values: FormValues = {},
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ) {
    try {
      const holder = await this.links.findHolder(secret);
      const { password } = readInput(NewPassword, values);
      if (holder) await this.signIn.withLink(request, secret, holder, password);
      else await this.signIn.asFirstAdmin(request, secret, readInput(FirstAdmin, values));
      return seeOther(response, holder ? HOME : '/staff/accounts');
    } catch (error) {
      return this.linkPage(secret, response, refused(error, response, values));
    }
  }

  private page(state: FormState) {
    const values = { ...state.values, next: localPath(state.values.next) };
    return <SignInPage state={{ ...state, values }} sso={!!this.settings.oidc} />;
  }

  private async linkPage(secret: string, response: Response, state: FormState) {
    try {
      const holder = await this.links.findHolder(secret);
      return (
        <LinkPage action={linkPath(secret)} {...{ holder, state }} sso={!!this.settings.oidc} />
      );
    } catch (error) {
      return this.page(refused(error, response, {}));
    }
  }
}

/** Browsers read "//host" and "/\host" as another site, and skip tabs and line breaks. */
function localPath(next: unknown): string {
  return typeof next === 'string' && /^\/(?![/\\])[!-~]{0,2000}$/.test(next) ? next : HOME;
}

function refused(error: unknown, response: Response, values: FormValues): FormState {
  if (!(error instanceof DomainError)) throw error;
  const { errors, message } = error;
  response.status(STATUSES[error.code]);
  if (error instanceof RateLimitError) response.set('Retry-After', String(error.retryAfterSeconds));
  return { values, errors, problem: errors.length > 0 ? undefined : message };
}
