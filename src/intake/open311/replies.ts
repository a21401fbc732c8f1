import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import type { Response } from 'express';
import { Log } from '../../platform/log/log.js';
import { translate } from '../../platform/text/language.js';
import { type Elements, toXml } from '../../platform/text/xml.js';
import { toProblem } from '../../platform/web/problem.js';

/** One answer, in both of the standard's shapes. */
export interface Reply {
  json: object;
  root: string;
  elements: Elements;
}

export function listReply(root: string, item: string, items: Elements[]): Reply {
  return { json: items, root, elements: { [item]: items } };
}

export function send(response: Response, { json, root, elements }: Reply): void {
  // Nothing here depends on a cookie, so a map on another site may read it.
  response.set('Access-Control-Allow-Origin', '*');
  if (/\.json\/?$/i.test(response.req.path)) response.json(json);
  else response.type('text/xml').send(toXml(root, elements));
}

@Catch()
export class Open311Errors implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    const { status: code, detail } = toProblem(error, this.log);
    const description = translate(detail, 'en');
    send(response.status(code), listReply('errors', 'error', [{ code, description }]));
  }
}
