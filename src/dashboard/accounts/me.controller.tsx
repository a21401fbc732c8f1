import { Body, Controller, Get, HttpCode, HttpStatus, Post, Req } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Request } from 'express';
import { Allow, Caller } from '../../accounts/access.js';
import { Accounts } from '../../accounts/accounts.js';
import type { Identity } from '../../accounts/authentication.js';
import { STAFF_ROLES } from '../../accounts/staff.js';
import { Rulebook } from '../../rulebook/rulebook.js';
import { Refusal } from '../../web/refusal.js';
import { townNames } from './grants.js';
import { PasswordChange } from './inputs.js';
import { MePage } from './me.page.js';
import { SignIn } from './sign-in/sign-in.js';

@Controller()
@Allow(...STAFF_ROLES)
@ApiExcludeController()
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
    if (!accountId) throw new Refusal(HttpStatus.FORBIDDEN, 'A token has no password.');
    await this.signIn.changePassword(request, accountId, input);
    return {};
  }
}
