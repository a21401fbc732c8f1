import { defineStrikeEvents } from '../../cases/strikes/strikes.js';
import { Classification } from '../../materials/classification.js';
import { spellDate } from '../../platform/calendar/spell.js';
import {
  By,
  ByWithReason,
  defineEvent,
  defineEvents,
  Nothing,
  phrase,
  quoting,
} from '../../platform/ledger/ledger-event.js';
import { spellCents } from '../../platform/text/money.js';
import { type CaseEntry, ENTRY_KINDS, EntryKind } from '../../spills/entries/case-entry.entity.js';
import {
  type Observed,
  type Sample,
  spellReadings,
  spellVerdict,
} from '../../spills/entries/sample.js';
import { nameEntry, type StrikableEntry } from '../../spills/entries/strikable-entries.js';
import { type Finding, FINDINGS } from '../../spills/findings/finding.entity.js';
import { FacilityKind } from '../../town/rulebook/facts.js';
import { CORRECTABLE, CorrectableName } from './corrections/correctable.js';

const LOGGED: Record<EntryKind, string> = {
  note: 'added a note',
  visit: 'logged a site visit',
  sample: 'logged a sample',
  cleanup: 'logged cleanup',
  cost: 'logged a cost',
};

export const EntryAdded = defineEvents(ENTRY_KINDS, (kind) =>
  defineEvent<
    Pick<CaseEntry, 'at' | 'sample' | 'cents'> & { entry: string },
    By & { text: string }
  >(
    `${kind}.added`,
    ({ who, cents = 0, sample, text }) => [
      `${who} ${cents < 0 ? 'logged a credit' : LOGGED[kind]}${cents ? ` of ${spellCents(Math.abs(cents))}` : ''}${quoting(text)}`,
      sample && spellReadings(sample),
      sample?.likelySewage && 'It was likely sewage',
      sample?.undecided && spellVerdict(sample),
    ],
    { happened: 'at' },
  ),
);

export const ResultsAdded = defineEvent<
  { of: string; takenAt: Date; results: Observed; sample: Sample },
  By
>('sample.results-added', ({ who, takenAt, results, sample }, { time }) => [
  `${who} added results to the sample of ${time(takenAt)}`,
  spellReadings(results),
  spellVerdict(sample),
]);

type Value = string | boolean | Date | null;

export const FactCorrected = defineEvent<
  { fact: CorrectableName; of?: string; classification?: Classification },
  ByWithReason & { from: Value; to: Value; decidedBy?: string }
>('fact.corrected', ({ who, fact, from, to, reason, decidedBy, classification }, { timeOrDay }) => {
  const { label, type } = CORRECTABLE[fact];
  const spell = (value: string | boolean | undefined) => {
    if (typeof value === 'string') return type === 'moment' ? timeOrDay(value) : `“${value}”`;
    return value === undefined ? 'not known' : value ? 'yes' : 'no';
  };
  const isWithheld = from === undefined && to === undefined;
  const change = isWithheld
    ? phrase(' to ', classification)
    : ` from ${spell(from)} to ${spell(to)}`;
  return [
    `${who} changed “${label}”${change}`,
    reason && `The reason was${quoting(reason)}`,
    phrase('It was decided by ', decidedBy),
  ];
});

export const SpillAssigned = defineEvent<Nothing, By & { assignee?: string | null }>(
  'spill.assigned',
  ({ who, by, assignee }) =>
    `${who} ${by ? `assigned the case to ${assignee ?? 'nobody'}` : 'changed whose case it was'}`,
);

export const PartyNamed = defineEvent<
  { party: string; facility?: string; facilityKind: FacilityKind | null; knewAt: Date | null },
  By & { name: string; site?: string; brief?: string; reason?: string }
>('party.named', ({ who, name, site, knewAt, brief, reason }, { timeOrDay, wasRecorded }) => [
  `${who} named ${name ? `${name} as ` : ''}the responsible party${quoting(reason)}`,
  phrase('The facility was ', site),
  // Older entries hold the moment of naming where nobody gave a time.
  knewAt && !wasRecorded('party.named', knewAt) && `They first knew on ${timeOrDay(knewAt)}`,
  brief && `They were told${quoting(brief)}`,
]);

export const PartyWithdrawn = defineEvent<{ party: string | null }, By & { reason?: string }>(
  'party.withdrawn',
  ({ who, reason }) => `${who} withdrew the naming of the responsible party${quoting(reason)}`,
);

export const FindingRecorded = defineEvent<
  Pick<Finding, 'kind' | 'exemption' | 'foundAt' | 'sewerOverflow'>,
  ByWithReason & { referredTo?: string | null }
>(
  'finding.recorded',
  ({ who, kind, reason, exemption, referredTo, sewerOverflow }) => [
    `${who} made the finding “${FINDINGS[kind]}”${quoting(reason)}`,
    exemption && `The exemption was for ${exemption.name} (${exemption.cite})`,
    phrase('It was referred to ', referredTo),
    sewerOverflow && 'It was a sewer overflow',
  ],
  { happened: 'foundAt' },
);

export const DischargeDealtWith = defineEvents(['removed', 'scheduled'], (outcome) =>
  defineEvent<{ at: Date; gallonsPerDay: number | null }, By & { text?: string }>(
    `discharge.${outcome}`,
    ({ who, text, gallonsPerDay }) => [
      `${who} recorded that the discharge was ${outcome === 'removed' ? outcome : 'scheduled for removal'}${quoting(text)}`,
      gallonsPerDay !== undefined && `It ran at ${gallonsPerDay} gallons a day`,
    ],
    { happened: 'at' },
  ),
);

export const SpillClosed = defineEvent<Nothing, By & { outcome: string }>(
  'spill.closed',
  ({ who, outcome }) => `${who} closed the case${quoting(outcome)}`,
);

type OfEntry = Pick<StrikableEntry, 'id' | 'kind' | 'at' | 'cents'> & { seq?: number };

export const EntryMarked = defineStrikeEvents<OfEntry>(
  { struck: 'entry.struck', restored: 'entry.restored' },
  (it, { timeOrDay }) => `“${nameEntry(it)}” of ${timeOrDay(it.at)}`,
);

export const SiteKindFollowed = defineEvent<
  { facility: string; facilityKind: FacilityKind | null },
  By
>(
  'site-kind.followed',
  ({ who, facilityKind }) =>
    `${who} marked the site as ${facilityKind ?? 'of no known kind'} in the directory`,
);

export const DateEntered = defineEvent<{ clock: string; asks: string; day: string | null }, By>(
  'date.entered',
  ({ who, asks, day }) =>
    day
      ? `${who} entered ${spellDate(day)} for “${asks}”`
      : `${who} cleared the date for “${asks}”`,
);
