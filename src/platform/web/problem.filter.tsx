import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { Request, Response } from 'express';
import { STATUS_CODES } from 'node:http';
import { RateLimitError } from '../errors/domain-error.js';
import { Log } from '../log/log.js';
import { formOrigin } from './action-form.js';
import type { FormValues } from './form.js';
import { Call911, formPath, Page } from './page.js';
import { type Problem, toProblem } from './problem.js';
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
    const problem = toProblem(error, this.log);
    if (response.headersSent) return void response.destroy();

    const { status, detail, errors } = problem;
    const origin = formOrigin(request);
    if (origin) {
      const values = (request.body ?? {}) as FormValues;
      const problem = errors.length > 0 ? undefined : detail;
      readVisit(response).refused = { action: origin.action, status, values, errors, problem };
      return void request.app(
        Object.assign(request, { method: 'GET', url: origin.page }),
        response,
      );
    }

    const title = STATUS_CODES[status] ?? 'Error';
    response.status(status);
    if (error instanceof RateLimitError && error.retryAfterSeconds) {
      response.set('Retry-After', String(error.retryAfterSeconds));
    }
    if (status === 401) response.set('WWW-Authenticate', 'Bearer');

    if (!request.path.startsWith('/api/') && request.accepts('json', 'html') === 'html') {
      if (!request.path.startsWith('/staff') && inSpanish(detail))
        chooseLanguage(request, response);
      response.type('html').send(replyBody(<ProblemPage problem={problem} />, response));
    } else {
      const body = { type: 'about:blank', title, ...problem };
      response.type('application/problem+json').json(replyBody(body, response));
    }
  }
}

function ProblemPage({ problem }: { problem: Problem }) {
  const say = useSay();
  const { language } = useVisit();
  const title =
    problem.status === 404
      ? say('Page not found', 'Página no encontrada')
      : say('That did not work', 'Eso no funcionó');
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p class="lead">
        <Translated en={problem.detail} es={inSpanish(problem.detail)} />
      </p>
      <Call911 />
      <p>
        <a href={formPath(language)}>{say('Report a spill', 'Reportar un derrame')}</a>
      </p>
    </Page>
  );
}
