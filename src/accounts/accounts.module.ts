import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.js';
import { ApiTokens } from './api-tokens.js';

@Module({
  providers: [ApiTokens, { provide: APP_GUARD, useClass: AccessGuard }],
  exports: [ApiTokens],
})
export class AccountsModule {}
