import { Body, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Caller, StaffPages } from '../../platform/auth/access.guard.js';
import { Accounts } from '../../platform/auth/accounts.service.js';
import type { Identity } from '../../platform/auth/staff.js';
import { seeOther } from '../../platform/web/forms/form-submission.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { PasswordChange, Reauthentication } from './accounts.dto.js';
import { Authenticators } from './authenticator/authenticators.service.js';
import { codePath, SecondFactor } from './authenticator/second-factor.service.js';
import { townNames } from './grants.js';
import { MePage } from './me.page.js';
import { SignInPolicies } from './policy/policies.service.js';
import { needsAuthenticator } from './policy/policy.entity.js';
import { SignIn } from './sign-in/sign-in.service.js';

@StaffPages()
export class MeController {
  constructor(
    private readonly accounts: Accounts,
    private readonly signIn: SignIn,
    private readonly authenticators: Authenticators,
    private readonly secondFactor: SecondFactor,
    private readonly policies: SignInPolicies,
    private readonly rulebook: Rulebook,
  ) {}

  @Get('staff/me')
  async show(@Caller() staff: Identity) {
    const account = staff.accountId ? await this.accounts.withId(staff.accountId) : null;
    const authenticator = account && (await this.authenticators.find(account.id));
    const isRequired = needsAuthenticator(await this.policies.get(), staff);
    const sso = await this.policies.singleSignOn();
    return (
      <MePage
        {...{ staff, account, authenticator, isRequired, sso }}
        towns={townNames(staff, this.rulebook)}
      />
    );
  }

  @Post('api/v1/me/password')
  @HttpCode(200)
  async changePassword(
    @Body() input: PasswordChange,
    @Caller() staff: Identity,
    @Req() request: Request,
  ) {
    await this.signIn.changePassword(request, staff, input);
    return {};
  }

  @Post('api/v1/me/authenticator')
  async setUpAuthenticator(
    @Body() { currentPassword, code }: Reauthentication,
    @Caller() staff: Identity,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ) {
    const person = await this.signIn.confirmPassword(request, staff, currentPassword);
    await this.secondFactor.beginSetUp(request, person, code);
    return seeOther(response, codePath('/staff/me'));
  }

  @Post('api/v1/me/authenticator/remove')
  @HttpCode(200)
  async removeAuthenticator(
    @Body() { currentPassword, code }: Reauthentication,
    @Caller() staff: Identity,
    @Req() request: Request,
  ) {
    const person = await this.signIn.confirmPassword(request, staff, currentPassword);
    await this.secondFactor.turnOff(request, person, code);
    return {};
  }
}
