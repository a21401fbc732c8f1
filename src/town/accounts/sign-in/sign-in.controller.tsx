import { Get, Param, Post, Query, Res, UseGuards } from '@nestjs/common';
import type { Response } from 'express';
import { Repeatable } from '../../../platform/actions/action.interceptor.js';
import { PublicPages } from '../../../platform/auth/access.guard.js';
import {
  CALLBACK_PATH,
  IdentityProvider,
} from '../../../platform/auth/identity-provider.service.js';
import { SameOrigin } from '../../../platform/auth/same-origin.guard.js';
import type { FormValues } from '../../../platform/web/forms/form-state.js';
import {
  FormSubmission,
  seeOther,
  Submitted,
} from '../../../platform/web/forms/form-submission.js';
import { readInput } from '../../../platform/web/input.js';
import { Credentials, FirstAdmin, LinkUse } from '../accounts.dto.js';
import { Authenticators } from '../authenticator/authenticators.service.js';
import { codePath } from '../authenticator/second-factor.service.js';
import { AccountLinks, linkPath } from '../links.service.js';
import { SignInPolicies } from '../policy/policies.service.js';
import { HOME, localPath } from './local-path.js';
import { LinkPage, SignInPage } from './sign-in.page.js';
import { type Progress, SignIn } from './sign-in.service.js';

@PublicPages()
@Repeatable()
@UseGuards(SameOrigin)
export class SignInController {
  constructor(
    private readonly signIn: SignIn,
    private readonly provider: IdentityProvider,
    private readonly authenticators: Authenticators,
    private readonly links: AccountLinks,
    private readonly policies: SignInPolicies,
  ) {}

  @Get('sign-in')
  async show(@Query() { next, unsent, ended }: FormValues) {
    return <SignInPage values={{ next, unsent, ended }} sso={await this.policies.singleSignOn()} />;
  }

  @Post('sign-in')
  async submit(@Submitted() form: FormSubmission) {
    const progress = await this.signIn.withPassword(
      form.request,
      readInput(Credentials, form.values),
    );
    return form.redirect(pathAfter(progress, localPath(form.values.next)));
  }

  @Post('sign-out')
  async signOut(@Res({ passthrough: true }) response: Response) {
    await this.signIn.signOut(response.req);
    return seeOther(response, '/sign-in');
  }

  @Get('sign-in/sso')
  async toProvider(@Submitted('/sign-in') form: FormSubmission) {
    return form.redirect(await this.provider.begin(form.request, localPath(form.values.next)));
  }

  @Get(CALLBACK_PATH)
  async fromProvider(@Submitted('/sign-in') form: FormSubmission) {
    const { next, ...vouched } = await this.provider.finish(form.request);
    await this.signIn.withProvider(form.request, vouched);
    return form.redirect(localPath(next));
  }

  /** Opening a link does not spend it, because mail scanners open links too. */
  @Get(linkPath(':secret'))
  async showLink(@Param('secret') secret: string, @Res({ passthrough: true }) response: Response) {
    // A link that no longer works leads to the sign-in page, which says why.
    FormSubmission.open(response, '/sign-in');
    const holder = await this.links.findHolder(secret);
    const asksForCode = !!holder && (await this.authenticators.find(holder.id)) !== null;
    const sso = await this.policies.singleSignOn();
    return <LinkPage action={linkPath(secret)} {...{ holder, asksForCode, sso }} />;
  }

  @Post(linkPath(':secret'))
  async useLink(@Param('secret') secret: string, @Submitted() form: FormSubmission) {
    const { request, values } = form;
    const holder = await this.links.findHolder(secret);
    if (holder) {
      const input = readInput(LinkUse, values);
      const progress = await this.signIn.withLink(request, secret, holder, input);
      return form.redirect(pathAfter(progress, HOME));
    }
    await this.signIn.asFirstAdmin(request, secret, readInput(FirstAdmin, values));
    return form.redirect('/staff/setup');
  }
}

const pathAfter = (progress: Progress, next: string) =>
  progress === 'code-needed' ? codePath(next) : next;
