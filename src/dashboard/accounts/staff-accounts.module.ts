import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts/accounts.module.js';
import { LedgerModule } from '../../ledger/ledger.module.js';
import { OutboxModule } from '../../outbox/outbox.module.js';
import { AccountLedger } from './account-ledger.js';
import { AccountsController } from './accounts.controller.js';
import { LinkMail } from './link-mail.js';
import { AccountLinks } from './links.js';
import { MeController } from './me.controller.js';
import { PeopleController } from './people.controller.js';
import { People } from './people.js';
import { SignInController } from './sign-in/sign-in.controller.js';
import { SignIn } from './sign-in/sign-in.js';
import { TokensController } from './tokens.controller.js';
import { Tokens } from './tokens.js';

@Module({
  imports: [AccountsModule, LedgerModule, OutboxModule],
  controllers: [
    SignInController,
    MeController,
    AccountsController,
    PeopleController,
    TokensController,
  ],
  providers: [AccountLedger, LinkMail, AccountLinks, People, SignIn, Tokens],
})
export class StaffAccountsModule {}
