import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { FilesInterceptor } from '../attachments/takes-files.js';
import { ActionInterceptor } from './action.interceptor.js';
import { IdempotencyKeys } from './idempotency-keys.service.js';
import { FlashMessages } from './flash-messages.service.js';

@Module({
  providers: [
    IdempotencyKeys,
    FlashMessages,
    // In this order, since a request's files are part of what makes it a repeat.
    { provide: APP_INTERCEPTOR, useClass: FilesInterceptor },
    { provide: APP_INTERCEPTOR, useClass: ActionInterceptor },
  ],
})
export class ActionsModule {}
