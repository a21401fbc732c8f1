import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.js';
import { Accounts } from './accounts.js';
import { ApiTokens } from './api-tokens.js';
import { Authentication } from './authentication.js';
import { Cookies } from './cookies.js';
import { IdentityProvider } from './identity-provider.js';
import { PasswordCheck } from './password-check.js';
import { SameOrigin } from './same-origin.js';
import { Sessions } from './sessions.js';
import { UnsentForms } from './unsent-forms.js';

const shared = [Accounts, ApiTokens, Authentication, IdentityProvider, PasswordCheck, Sessions];

@Module({
  providers: [
    ...shared,
    Cookies,
    SameOrigin,
    UnsentForms,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: shared,
})
export class AccountsModule {}
