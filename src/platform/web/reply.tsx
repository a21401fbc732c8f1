import {
  type CallHandler,
  type ExecutionContext,
  HttpStatus,
  type NestInterceptor,
} from '@nestjs/common';
import type { Request, Response } from 'express';
import { isValidElement } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { map, type Observable } from 'rxjs';
import { formOrigin, withFlash } from './action-form.js';
import { PRACTICE_NOTICE, readVisit, VisitContext } from './visit.js';

/** Turns a page into HTML, and adds the practice notice to any JSON object. */
export function replyBody(result: unknown, response: Response): unknown {
  const visit = readVisit(response);
  if (isValidElement(result)) {
    if (visit.refused) response.status(visit.refused.status);
    const page = <VisitContext.Provider value={visit}>{result}</VisitContext.Provider>;
    return `<!doctype html>${renderToString(page)}`;
  }
  const isJson = typeof result === 'object' && result?.constructor === Object;
  return isJson && visit.practice ? { ...result, practice: true, notice: PRACTICE_NOTICE } : result;
}

/** After a form is posted, so that reloading the next page does not post it again. */
export function seeOther(response: Response, path: string): string {
  response.status(HttpStatus.SEE_OTHER).location(path);
  return '';
}

export class ReplyInterceptor implements NestInterceptor {
  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const response = context.switchToHttp().getResponse<Response>();
    const origin = formOrigin(context.switchToHttp().getRequest<Request>());
    return next.handle().pipe(
      map((result: { page?: string } | undefined) =>
        // A result's `page`, where it has one, is where a browser should go next.
        origin && !isValidElement(result) && !response.get('Location')
          ? seeOther(response, withFlash(result?.page ?? origin.page))
          : replyBody(result, response),
      ),
    );
  }
}
