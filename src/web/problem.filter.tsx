import {
  type ArgumentsHost,
  Catch,
  type ExceptionFilter,
  HttpException,
  HttpStatus,
} from '@nestjs/common';
import type { Request, Response } from 'express';
import { STATUS_CODES } from 'node:http';
import { Log } from '../log/log.js';
import { formOrigin } from './action-form.js';
import type { FormValues } from './form.js';
import { Call911, Page } from './page.js';
import { Refusal } from './refusal.js';
import { replyBody } from './reply.js';
import { visitOf } from './visit.js';

/** Every error leaves as RFC 9457 problem details or, to a browser, as a page. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const request = host.switchToHttp().getRequest<Request>();
    const response = host.switchToHttp().getResponse<Response>();
    const refusal = this.refusalFor(error);
    if (response.headersSent) return void response.destroy();

    const status = refusal.getStatus();
    const origin = formOrigin(request);
    if (origin) {
      const { errors, message } = refusal;
      const values = (request.body ?? {}) as FormValues;
      const problem = errors.length > 0 ? undefined : message;
      visitOf(response).refused = { action: origin.action, status, values, errors, problem };
      return void request.app(
        Object.assign(request, { method: 'GET', url: origin.page }),
        response,
      );
    }

    const title = STATUS_CODES[status] ?? 'Error';
    response.status(status);
    if (refusal.retryAfterSeconds) response.set('Retry-After', String(refusal.retryAfterSeconds));
    if (status === 401) response.set('WWW-Authenticate', 'Bearer');

    if (!request.path.startsWith('/api/') && request.accepts('json', 'html') === 'html') {
      response.type('html').send(replyBody(<ProblemPage refusal={refusal} />, response));
    } else {
      const { message: detail, errors } = refusal;
      const problem = { type: 'about:blank', title, status, detail, errors };
      response.type('application/problem+json').json(replyBody(problem, response));
    }
  }

  private refusalFor(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (error instanceof HttpException) return new Refusal(error.getStatus(), error.message);
    this.log.error('A request failed', error);
    return new Refusal(
      HttpStatus.INTERNAL_SERVER_ERROR,
      'Something went wrong on our side, and this was not done. For a spill, call 911.',
    );
  }
}

function ProblemPage({ refusal }: { refusal: Refusal }) {
  const title = refusal.getStatus() === 404 ? 'Page not found' : 'That did not work';
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p class="lead">{refusal.message}</p>
      <Call911 />
      <p>
        <a href="/report">Report a spill</a>
      </p>
    </Page>
  );
}
