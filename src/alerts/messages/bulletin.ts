import type { AlertContent } from '../content/alert-content.js';

export type Headline = Pick<
  AlertContent,
  'reference' | 'classification' | 'injuries' | 'location' | 'latitude' | 'longitude'
>;

/** What a webhook has to say, before it is put in its receiver's format. */
export interface Bulletin {
  kind: 'alert' | 'update' | 'stand-down' | 'operator';
  drill: boolean;
  urgent: boolean;
  /** Our own words. Nothing that a user typed goes here. */
  title: string;
  townName: string;
  rows: [label: string, value: string | null][];
  /** Absent for word to the operator. */
  alert?: { agency: string; content: Headline };
  action?: { label: string; url: string };
}

/** Later lines of a reporter's text are marked, so that they cannot pass for ours. */
export function factLines(rows: Bulletin['rows']): string[] {
  return rows.flatMap(([label, value]) =>
    value ? `${label}: ${value.replace(/[\n\u2028\u2029]/g, '\n> ')}` : [],
  );
}
