import { Body, Get, HttpCode, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { Caller, StaffPages } from '../../platform/auth/access.guard.js';
import { Accounts } from '../../platform/auth/accounts.service.js';
import type { Identity } from '../../platform/auth/authentication.service.js';
import { ForbiddenError } from '../../platform/errors/domain-error.js';
import { Rulebook } from '../rulebook/rulebook.js';
import { PasswordChange } from './accounts.dto.js';
import { townNames } from './grants.js';
import { MePage } from './me.page.js';
import { SignIn } from './sign-in/sign-in.service.js';

@StaffPages()
export class MeController {
  constructor(
    private readonly accounts: Accounts,
    private readonly signIn: SignIn,
    private readonly rulebook: Rulebook,
  ) {}

  @Get('staff/me')
  async show(@Caller() staff: Identity) {
    const account = staff.accountId ? await this.accounts.withId(staff.accountId) : null;
    return <MePage staff={staff} account={account} towns={townNames(staff, this.rulebook)} />;
  }

  @Post('api/v1/me/password')
  @HttpCode(200)
  async changePassword(
    @Body() input: PasswordChange,
    @Caller() { accountId }: Identity,
    @Req() request: Request,
  ) {
    if (!accountId) throw new ForbiddenError('A token has no password.');
    await this.signIn.changePassword(request, accountId, input);
    return {};
  }
}
