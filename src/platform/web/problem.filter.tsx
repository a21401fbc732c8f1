import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { Response } from 'express';
import { STATUS_CODES } from 'node:http';
import { RateLimitError, SignInFirstError, translateProblems } from '../errors/domain-error.js';
import { Log } from '../log/log.js';
import { translate } from '../text/language.js';
import { MissingLinks } from './forms/missing-links.js';
import { FormSubmission, seeOther } from './forms/form-submission.js';
import { Call911, formPath, Page } from './page.js';
import { type Problem, toProblem } from './problem.js';
import { replyBody } from './reply.js';
import { useRequest } from './request-context.js';
import { chooseLanguage, Translated, useSay } from './translation.js';

/** Every error leaves as RFC 9457 problem details or, to a browser, as its form or a page. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    const problem = toProblem(error, this.log);
    if (response.headersSent) return void response.destroy();

    if (error instanceof SignInFirstError) {
      response.send(seeOther(response, `/sign-in?${new URLSearchParams(error.query).toString()}`));
      return;
    }
    if (error instanceof RateLimitError && error.retryAfterSeconds) {
      response.set('Retry-After', String(error.retryAfterSeconds));
    }
    const form = FormSubmission.find(response);
    if (form) form.showAgain(problem);
    else this.send(problem, response);
  }

  private send(problem: Problem, response: Response): void {
    const request = response.req;
    const { status, code, missing } = problem;
    response.status(status);
    if (status === 401) response.set('WWW-Authenticate', 'Bearer');

    // A link to a letter leads into the API, and whoever follows it must be shown the way on.
    const mayBePage = !request.path.startsWith('/api/') || missing !== undefined;
    if (mayBePage && request.accepts('json', 'html') === 'html') {
      const hasSpanish = typeof problem.detail !== 'string';
      if (hasSpanish && !request.path.startsWith('/staff')) chooseLanguage(response);
      response.type('html').send(replyBody(<ProblemPage {...problem} />, response));
    } else {
      const title = STATUS_CODES[status] ?? 'Error';
      const detail = translate(problem.detail, 'en');
      const errors = translateProblems(problem.errors, 'en');
      const body = { type: 'about:blank', title, status, code, detail, errors, missing };
      response.type('application/problem+json').json(replyBody(body, response));
    }
  }
}

function ProblemPage({ status, detail, missing }: Problem) {
  const say = useSay();
  const { language, path = '' } = useRequest();
  const title =
    status === 404
      ? say('Page not found', 'Página no encontrada')
      : say('That did not work', 'Eso no funcionó');
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p class="lead">
        <Translated {...(typeof detail === 'string' ? { en: detail } : detail)} />
      </p>
      <MissingLinks missing={missing} />
      <Call911 />
      <p>
        {status === 503 && path.startsWith('/staff') ? (
          <a href="/staff/notice">Take a report</a>
        ) : (
          <a href={formPath(language)}>{say('Report a spill', 'Reportar un derrame')}</a>
        )}
      </p>
    </Page>
  );
}
