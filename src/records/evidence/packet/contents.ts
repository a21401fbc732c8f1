import type { Passage } from '../public/passages.js';
import { CaseDocuments } from '../../../cases/case-type.js';
import { Case } from '../../../cases/case.entity.js';
import type { Duty } from '../../../cases/duties/duty.entity.js';
import { isFromStandIn } from '../../../town/rulebook/duties.js';
import type { Town } from '../../../town/rulebook/town.js';
import type { ChainCopy } from './chain-copy.js';
import type { LeftOut } from './format.js';

/** What a packet's documents are made from. */
export interface Contents {
  /** The public-records version leaves its letters out. */
  subject: Case & Pick<CaseDocuments, 'letters' | 'summary'> & { noun: string };
  town: Town;
  /** Only the public-records version has this. */
  withheld?: { passages: Pick<Passage, 'kind' | 'source'>[]; letters: string[]; grounds?: string };
  /** Only a full packet has this, where something in it quotes a private link. */
  leftOut?: LeftOut;
  now: Date;
  /** The case's own comes first. */
  chains: ChainCopy[];
  duties: Duty[];
}

export const WITHHELD =
  'This is the public-records version. No entry is left out, but some names, contact details and ' +
  'words are withheld, as are all attachments and letters. The end of timeline.pdf lists each of them.';

export const LEFT_OUT =
  'Some of this record quotes a private link, with which anyone could act as its holder. Each such ' +
  'link is marked [left out]. A file that holds one is given only as text, and an entry that holds one ' +
  'has its words only in the timeline. The end of timeline.pdf lists them, and the town keeps the originals.';

/** The alert rule of each class that the case has had. */
export function copyAlertRules({ town, chains }: Contents) {
  const classes = chains
    .flatMap(({ entries }) => entries)
    .filter(({ type }) =>
      ['spill.classified', 'spill.class-followed', 'fact.corrected'].includes(type),
    )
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
      const start = { startedAt, ...(isFromStandIn(duty) && { standIn: true }) };
      return { case: caseId, duty: key, rule, ...start, dueDate, working, metAt, withdrawnAt };
    }),
  };
  return `${JSON.stringify(rules, null, 2)}\n`;
}
