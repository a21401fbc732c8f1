import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import { Injectable, SetMetadata } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request, Response } from 'express';
import { lastValueFrom, type Observable, of } from 'rxjs';
import { Cookies } from '../auth/cookies.service.js';
import { Changes } from '../ledger/changes.js';
import { Log } from '../log/log.js';
import { FormSubmission, isAfterSaving } from '../web/forms/form-submission.js';
import { readRequestState } from '../web/request-context.js';
import { type Answer, IdempotencyKeys } from './idempotency-keys.service.js';
import { FlashMessages } from './flash-messages.service.js';
import { readSending, type Sending } from './sending.js';

export const REPEATABLE = 'repeatable';

/**
 * A POST that needs no remembered answer: it stores nothing, or knows its own repeats, as whatever
 * takes a report must with the database down.
 */
export const Repeatable = () => SetMetadata(REPEATABLE, true);

const KEPT_HEADERS = ['Location', 'Content-Type', 'Set-Cookie'];

/** Gives every POST the same manners: sent twice it happens once, and its page says what changed. */
@Injectable()
export class ActionInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly keys: IdempotencyKeys,
    private readonly flashMessages: FlashMessages,
    private readonly cookies: Cookies,
    private readonly log: Log,
  ) {}

  async intercept(context: ExecutionContext, next: CallHandler): Promise<Observable<unknown>> {
    const response = context.switchToHttp().getResponse<Response>();
    const request = response.req;
    if (request.method === 'GET' && isAfterSaving(request.url)) {
      readRequestState(response).saved = this.flashMessages.take(request);
    }
    if (request.method !== 'POST') return next.handle();

    const targets = [context.getHandler(), context.getClass()];
    const isRepeatable = this.reflector.getAllAndOverride<boolean>(REPEATABLE, targets);
    const sending = isRepeatable ? null : await readSending(request, this.credential(request));
    if (!sending && !FormSubmission.find(response)?.action) return next.handle();

    const first = sending && (await this.keys.claim(sending));
    if (!first) return of(await this.perform(response, next, sending));
    response.status(first.status).set({ ...first.headers, 'Idempotent-Replayed': 'true' });
    return of(first.body);
  }

  private async perform(response: Response, next: CallHandler, sending: Sending | null) {
    const changes = new Changes();
    const visit = readRequestState(response);
    // What has been committed stands, so a fault in telling of it must not pass for a refusal.
    const logFault = (error: unknown): undefined => {
      this.log.error('An action was not noted', error);
    };
    const describe = () => this.flashMessages.describe(changes, visit.staff?.name).catch(logFault);
    try {
      const work = () => changes.track(() => lastValueFrom<unknown>(next.handle()));
      const body = await (sending ? this.keys.perform(sending, work) : work());
      const saved = isAfterSaving(response.get('Location') ?? '') && (await describe());
      if (saved) this.flashMessages.leave(response.req, saved);
      if (sending) await this.keys.keep(sending, readAnswer(response, body)).catch(logFault);
      return body;
    } catch (error) {
      if (!changes.isEmpty) visit.saved = await describe();
      if (sending) {
        const ending = changes.isEmpty
          ? this.keys.release(sending, error)
          : this.keys.keep(sending, null);
        await ending.catch(logFault);
      }
      throw error;
    }
  }

  /** One sender's key never opens another's answer. */
  private credential(request: Request): string | undefined {
    return request.get('Authorization') ?? this.cookies.read(request, 'session');
  }
}

function readAnswer(response: Response, body: unknown): Answer {
  const sent = KEPT_HEADERS.filter((name) => response.hasHeader(name));
  const headers = Object.fromEntries(sent.map((name) => [name, response.get(name) ?? '']));
  return { status: response.statusCode, headers, body };
}
