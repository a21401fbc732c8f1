import { Module } from '@nestjs/common';
import { AccountLedger } from './account-ledger.service.js';
import { AccountsController } from './accounts.controller.js';
import { LinkMail } from './link-mail.service.js';
import { AccountLinks } from './links.service.js';
import { MeController } from './me.controller.js';
import { PeopleController } from './people.controller.js';
import { People } from './people.service.js';
import { SignInController } from './sign-in/sign-in.controller.js';
import { SignIn } from './sign-in/sign-in.service.js';
import { TokensController } from './tokens.controller.js';
import { Tokens } from './tokens.service.js';

@Module({
  controllers: [
    SignInController,
    MeController,
    AccountsController,
    PeopleController,
    TokensController,
  ],
  providers: [AccountLedger, LinkMail, AccountLinks, People, SignIn, Tokens],
})
export class AccountsModule {}
