export const QUESTIONS = [
  'what',
  'where',
  'amount',
  'hurt',
  'flowing',
  'drain',
  'responsible',
  'business',
  'callback',
] as const;
export type Question = (typeof QUESTIONS)[number];

export interface Answer {
  speech?: string;
  digits?: string;
  /** The words were cut off, or the transcriber was unsure of them. */
  unclear?: boolean;
  /** Heard while the caller was still speaking. */
  partial?: boolean;
}
export type Answers = Partial<Record<Question, Answer>>;
