import type { RequestHandler } from 'express';
import type { Log } from '../log/log.js';
import { readRequestState } from './request-context.js';

/** Names a request by its route, never its address: addresses hold private links and searches. */
export function observe(log: Log): RequestHandler {
  return (request, response, next) => {
    // A refused form that is forwarded to its page is still one request.
    if (readRequestState(response).forwardedFrom) {
      next();
      return;
    }
    const { method } = request;
    const start = performance.now();
    response.once('finish', () => {
      const route = (request.route as { path?: string } | undefined)?.path ?? 'other';
      const [status, ms] = [response.statusCode, performance.now() - start];
      log.metrics.requests.observe({ method, route, status }, ms / 1000);
      if (method !== 'GET' || status >= 400)
        log.info('Request', { method, route, status, ms: Math.round(ms) });
    });
    next();
  };
}
