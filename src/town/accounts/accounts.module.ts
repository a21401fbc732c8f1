import { Module } from '@nestjs/common';
import { AccountLedger } from './account-ledger.service.js';
import { AccountsController } from './accounts.controller.js';
import { Authenticators } from './authenticator/authenticators.service.js';
import { CodeController } from './authenticator/code.controller.js';
import { PendingSignIns } from './authenticator/pending-sign-ins.service.js';
import { SecondFactor } from './authenticator/second-factor.service.js';
import { LinkMail } from './link-mail.service.js';
import { AccountLinks } from './links.service.js';
import { MeController } from './me.controller.js';
import { PasswordResetController } from './password-reset/password-reset.controller.js';
import { PasswordResets } from './password-reset/password-resets.job.js';
import { PeopleController } from './people/people.controller.js';
import { People } from './people/people.service.js';
import { SignInPolicies } from './policy/policies.service.js';
import { PolicyController } from './policy/policy.controller.js';
import { SignInController } from './sign-in/sign-in.controller.js';
import { SignIn } from './sign-in/sign-in.service.js';
import { TokensController } from './tokens/tokens.controller.js';
import { Tokens } from './tokens/tokens.service.js';

@Module({
  controllers: [
    SignInController,
    CodeController,
    PasswordResetController,
    MeController,
    AccountsController,
    PeopleController,
    TokensController,
    PolicyController,
  ],
  providers: [
    AccountLedger,
    LinkMail,
    AccountLinks,
    People,
    SignIn,
    Tokens,
    Authenticators,
    PendingSignIns,
    SecondFactor,
    PasswordResets,
    SignInPolicies,
  ],
  exports: [Tokens],
})
export class AccountsModule {}
