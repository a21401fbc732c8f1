import type { Response } from 'express';
import { createContext } from 'preact';

/** What every page and reply needs to know about the request that it answers. */
export interface Visit {
  practice?: boolean;
}

export const VisitContext = createContext<Visit>({});

export const PRACTICE_NOTICE = 'Practice mode: no department was told. For a real spill, call 911.';

export function visitOf(response: Response): Visit {
  return response.locals;
}
