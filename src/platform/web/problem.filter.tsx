import {
  type ArgumentsHost,
  Catch,
  type ExceptionFilter,
  HttpException,
  HttpStatus,
  NotFoundException,
} from '@nestjs/common';
import type { Request, Response } from 'express';
import { STATUS_CODES } from 'node:http';
import { Log } from '../log/log.js';
import { formOrigin } from './action-form.js';
import type { FormValues } from './form.js';
import { Call911, formPath, Page } from './page.js';
import { Refusal } from './refusal.js';
import { replyBody } from './reply.js';
import { chooseLanguage, Translated, useSay } from './say.js';
import { inSpanish } from './spanish-refusals.js';
import { readVisit, useVisit } from './visit.js';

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
      readVisit(response).refused = { action: origin.action, status, values, errors, problem };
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
      if (!request.path.startsWith('/staff') && inSpanish(refusal.message))
        chooseLanguage(request, response);
      response.type('html').send(replyBody(<ProblemPage refusal={refusal} />, response));
    } else {
      const { message: detail, errors } = refusal;
      const problem = { type: 'about:blank', title, status, detail, errors };
      response.type('application/problem+json').json(replyBody(problem, response));
    }
  }

  private refusalFor(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    if (error instanceof NotFoundException) return Refusal.notFound('Nothing is at this address.');
    if (error instanceof HttpException) return new Refusal(error.getStatus(), error.message);
    this.log.error('A request failed', error);
    return new Refusal(
      HttpStatus.INTERNAL_SERVER_ERROR,
      'Something went wrong on our side, and this was not done. For a spill, call 911.',
    );
  }
}

function ProblemPage({ refusal }: { refusal: Refusal }) {
  const say = useSay();
  const { language } = useVisit();
  const title =
    refusal.getStatus() === 404
      ? say('Page not found', 'Página no encontrada')
      : say('That did not work', 'Eso no funcionó');
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p class="lead">
        <Translated en={refusal.message} es={inSpanish(refusal.message)} />
      </p>
      <Call911 />
      <p>
        <a href={formPath(language)}>{say('Report a spill', 'Reportar un derrame')}</a>
      </p>
    </Page>
  );
}
