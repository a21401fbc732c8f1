import type { Response } from 'express';
import { type Language, LANGUAGES, sayIn } from '../text/language.js';
import { readRequestState, useRequest } from './request-context.js';

/** By the link that was followed, then by `usual`, then by the browser's own preference. */
export function chooseLanguage(response: Response, usual?: Language): Language {
  const request = response.req;
  const preferred = request.acceptsLanguages(...LANGUAGES) === 'es' ? 'es' : 'en';
  const linked = LANGUAGES.find((language) => language === request.query.lang);
  const visit = readRequestState(response);
  response.vary('Accept-Language');
  return (visit.language ??= linked ?? usual ?? preferred);
}

/** A page whose route chose no language, as every staff page, is in English. */
export const useLanguage = () => useRequest().language ?? 'en';
export const useSay = () => sayIn(useLanguage());

/** Words that may have no Spanish. English on a Spanish page is marked, for screen readers. */
export function Translated({ en, es }: { en: string; es?: string }) {
  return useSay()(<>{en}</>, es ? <>{es}</> : <span lang="en">{en}</span>);
}
