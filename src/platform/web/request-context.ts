import type { Response } from 'express';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Language } from '../text/language.js';
import type { FormState } from './forms/form-state.js';

/** What a form changed. */
export interface FlashMessage {
  isChanged: boolean;
  sentences: string[];
}

/** How a town heads its pages. */
export interface TownBrand {
  id: string;
  town: string;
  /** Such as "City of Springfield", where the town has given one. */
  name?: string;
  /** The address of its picture. */
  seal?: string;
  isLive: boolean;
}

/** What every page and reply needs to know about the request that it answers. */
export interface RequestState {
  /** The page's own path and query. */
  path?: string;
  practice?: boolean;
  language?: Language;
  /** Who is signed in. */
  staff?: { name: string; role: string; towns: string[] | null };
  brands?: TownBrand[];
  /** Goes with each of this page's `ActionForm`s, so that one which is sent twice happens once. */
  formKey?: string;
  /** What came of the form that led to this page. */
  saved?: FlashMessage;
  /** The form on this page that has just been refused. Only an `ActionForm` has an `action`. */
  refused?: FormState & { action?: string; status: number };
  /** The method that the browser used, if `FormSubmission` has forwarded the request. */
  forwardedFrom?: string;
}

export const RequestContext = createContext<RequestState>({});
export const useRequest = () => useContext(RequestContext);

export const PRACTICE_NOTICE = 'Practice mode: no department was told. For a real spill, call 911.';

export function readRequestState(response: Response): RequestState {
  return response.locals;
}
