import type { Duty } from '../../../cases/duties/duty.entity.js';
import type { Paper } from '../../../platform/documents/paper.js';
import type { Town } from '../../../town/rulebook/town.js';
import type { ChainCopy } from './chain-copy.js';

/** A case of any kind, as its own folder describes it. */
export interface Subject {
  id: string;
  /** Such as "spill". */
  kind: string;
  town: string;
  practice: boolean;
  /** Other cases whose ledgers and attachments belong with it. */
  linked: string[];
  /** What the town has issued in it. The public-records version leaves these out. */
  letters?: { name: string; paper: Paper }[];
}

/** What a packet's documents are made from. */
export interface Contents {
  subject: Subject;
  town: Town;
  redacted: boolean;
  now: Date;
  /** The case's own comes first. */
  chains: ChainCopy[];
  duties: Duty[];
}

export const WITHHELD =
  'This is the public-records version. It withholds every attachment, and the personal part of ' +
  'every entry: names, phone numbers, addresses and places, private links, and all that people ' +
  'said or wrote. No entry is left out.';

/** The alert rule of each class that the case has had. */
export function copyAlertRules({ town, chains }: Contents) {
  const classes = chains
    .flatMap(({ entries }) => entries)
    .filter(({ type }) => type === 'spill.classified' || type === 'fact.corrected')
    .map(({ data }) => data.classification);
  return Object.entries(town.alerts)
    .filter(([classification]) => classes.includes(classification))
    .map(([classification, rule]) => ({ classification, ...rule }));
}

export function copyRules(contents: Contents): string {
  const { name, ordinance, calendar } = contents.town;
  const rules = {
    town: name,
    ordinance,
    timeZone: calendar.timeZone,
    note:
      "Each duty's rule is as it was stored when its clock started. The alert rules are as they " +
      'stood at export; each alert.raised entry has the department, urgency and citation of its day.',
    alerts: copyAlertRules(contents),
    duties: contents.duties.map((duty) => {
      const { caseId, key, rule, startedAt, dueDate, working, metAt, withdrawnAt } = duty;
      return { case: caseId, duty: key, rule, startedAt, dueDate, working, metAt, withdrawnAt };
    }),
  };
  return `${JSON.stringify(rules, null, 2)}\n`;
}
