import { spellPlace } from '../../alerts/content/alert-content.js';
import { spellMoment, spellMomentOrDay } from '../../platform/calendar/spell.js';
import type { Paper } from '../../platform/documents/paper.js';
import { spellList, spellNumber } from '../../platform/text/plain-text.js';
import type { OverflowCase } from '../../spills/overflows/overflow-facts.js';
import {
  OVERFLOW_LABELS,
  type OverflowField,
  REACHED,
  SEWERS,
} from '../../spills/overflows/overflow.entity.js';
import type { Spill } from '../../spills/spill.entity.js';
import { buildLetterhead } from '../../town/rulebook/letterhead.js';
import type { Town } from '../../town/rulebook/town.js';

/** Each part of the record in words, or null where nobody has entered it. */
export function spellOverflow(
  { record, removedAt, gallonsReported, notifiedAt, reportedAt }: OverflowCase,
  { calendar }: Town,
) {
  const when = (at?: Date | null) => (at ? spellMoment(at, calendar.timeZone) : null);
  const { gallons = null, sewer, reached } = record ?? {};
  const removed =
    removedAt && `${spellMomentOrDay(removedAt, calendar.timeZone)}, when it was removed`;
  const reported = gallonsReported ? `${spellNumber(gallonsReported)}, as reported` : null;
  return {
    startedAt: when(record?.startedAt),
    endedAt: when(record?.endedAt) ?? removed,
    gallons: gallons === null ? reported : spellNumber(gallons),
    sewer: sewer ? SEWERS[sewer] : null,
    reached: reached ? REACHED[reached] : null,
    water: record?.water ?? null,
    cause: record?.cause ?? null,
    actions: record?.actions ?? null,
    plans: record?.plans ?? null,
    notifiedAt: when(notifiedAt),
    reportedAt: when(reportedAt),
    noAdvisoryReason: record?.noAdvisoryReason ?? null,
  } satisfies Record<OverflowField, string | null>;
}

const NEEDED = ['startedAt', 'gallons', 'reached', 'cause', 'actions', 'plans'] as const;

/** The written report, for someone to check, sign and send. Spillway sends it to nobody. */
export function overflowPaper(overflow: OverflowCase, spill: Spill, town: Town, now: Date): Paper {
  const words = spellOverflow(overflow, town);
  const when = (at: Date | null) => at && spellMoment(at, town.calendar.timeZone);
  const row = (
    field: OverflowField,
    otherwise: string | null = 'Not entered',
  ): [string, string | null] => [OVERFLOW_LABELS[field], words[field] ?? otherwise];
  const missing = NEEDED.filter((field) => !words[field]).map((it) => `“${OVERFLOW_LABELS[it]}”`);
  const rule = Object.values(town.clocks).find(({ metBy }) => metBy === 'overflow.reported');
  const postings = overflow.postings.filter(({ struckAt }) => !struckAt);
  const title = `Sewer overflow report ${spill.reference}`;
  return {
    title,
    letterhead: buildLetterhead(town),
    footer: title,
    date: now,
    blocks: [
      ...(spill.practice ? [{ notice: 'PRACTICE: this is not a real report.' }] : []),
      ...(missing.length > 0
        ? [{ notice: `DRAFT: ${spellList(missing)} must still be entered.` }]
        : []),
      { title },
      { text: `As of ${when(now) ?? ''}${rule ? `, under ${rule.cite}` : ''}.`, look: 'small' },
      { heading: 'The overflow' },
      {
        facts: [
          ['Where', spellPlace(spill)],
          ['The town knew', when(overflow.knownAt)],
          row('startedAt'),
          row('endedAt', 'No end is recorded'),
          row('gallons'),
          row('sewer', null),
          row('reached'),
          row('water', null),
          row('cause'),
        ],
      },
      { heading: 'The response' },
      {
        facts: [
          row('actions'),
          row('plans'),
          row('notifiedAt', 'No notice is recorded'),
          [
            'Public advisory',
            postings
              .map((it) => `${it.ends ? 'Ended' : 'Posted'} ${when(it.postedAt) ?? ''}`)
              .join('\n') || 'None was posted here',
          ],
          row('noAdvisoryReason', null),
        ],
      },
      {
        text: '\n\nSigned: ______________________________     Date: ______________\n\nName and title: ______________________________',
      },
    ],
  };
}
