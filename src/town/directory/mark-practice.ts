import type { RequestHandler } from 'express';
import { readRequestState } from '../../platform/web/request-context.js';
import type { Directory } from './directory.service.js';

/** Comes before everything else, so that even a refusal says when it is only practice. */
export function markPractice(directory: Directory): RequestHandler {
  return async (_request, response, next) => {
    // With the database down, the route itself has to say so.
    readRequestState(response).practice ??= await directory.inPractice().catch(() => false);
    next();
  };
}
