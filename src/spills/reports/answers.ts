import type { Report } from './report.entity.js';

/** Every answer that a reporter can change, as a sentence names it. */
export const ANSWERS = {
  location: 'the place',
  latitude: 'the latitude',
  longitude: 'the longitude',
  material: 'what it was',
  amount: 'the amount',
  description: 'the description',
  injuries: 'the answer on injuries',
  stillFlowing: 'whether it was still flowing',
  reachedDrain: 'whether it had reached a drain',
  occurredAt: 'when it happened',
  knownAt: 'when they first knew',
  receivedAt: 'when the report was received',
  facilityName: 'the name of the site',
  facilityKind: 'the kind of site',
  channel: 'how the report came',
  role: 'whether they were responsible',
  reporterName: 'their name',
  reporterPhone: 'the callback number',
  reporterEmail: 'their e-mail address',
  wantsOutcome: 'the request to be told how it ends',
  mayText: 'the consent to texts',
} satisfies Partial<Record<keyof Report, string>>;

export type AnswerName = keyof typeof ANSWERS;
export const ANSWER_NAMES = Object.keys(ANSWERS) as AnswerName[];

/** Null takes an answer back, and one that is left out stays as it is. */
export type Answers = Partial<Pick<Report, AnswerName | 'readFromWords'>>;

export function pickAnswers(answers: Answers, names: AnswerName[]): Answers {
  return Object.fromEntries(names.map((name) => [name, answers[name]]));
}
