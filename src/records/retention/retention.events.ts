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
import type { Remainders } from '../../platform/ledger/parts.js';
import type { SiteRecord } from '../../spills/party/site-record.entity.js';
import { Town } from '../../town/rulebook/town.js';

export const HoldChanged = defineEvents(['placed', 'released'], (change) =>
  defineEvent<{ hold: string }, ByWithReason>(
    `legal-hold.${change}`,
    ({ who, reason }) => `${who} ${change} a legal hold${quoting(reason)}`,
  ),
);

export type ErasureNote = ByWithReason & { kept?: string; remainders?: Remainders };

export const PersonalErased = defineEvent<
  { entries: number[]; attachments: string[] },
  ErasureNote
>('personal.erased', ({ by, reason, kept, attachments }) => [
  `Personal details${attachments.length > 0 ? ' and files' : ''} were erased${phrase(' by ', by)}${quoting(reason)}`,
  kept && `${kept} was kept`,
]);

export const CaseDisposed = defineEvent<
  Town['townRecords'] & { approval: string; approvedOn: string },
  By
>(
  'case.disposed',
  ({ who, approval, approvedOn }) =>
    `${who} disposed of the records, under approval ${approval} of ${spellDate(approvedOn)}`,
);

export const SiteRecordCompleted = defineEvent<
  { version: number; link: string },
  Pick<SiteRecord, 'discharge' | 'cleanup' | 'prevention' | 'signedBy'>
>(
  'site-record.completed',
  ({ signedBy = 'The facility', version, discharge, cleanup, prevention }) => [
    `${signedBy} ${version > 1 ? 'revised' : 'completed'} the site's record`,
    discharge && `Of the discharge, it said${quoting(discharge)}`,
    cleanup && `Of the cleanup${quoting(cleanup)}`,
    prevention && `Of prevention${quoting(prevention)}`,
  ],
);

export const AttestationRequested = defineEvent<Nothing>(
  'site-record.attestation-requested',
  () => 'The facility was asked whether it still held its record',
);

export const SiteRecordAttested = defineEvent<
  { on: string; link?: string; onPaper: boolean },
  Partial<By> & { signedBy: string }
>(
  'site-record.attested',
  ({ signedBy = 'Someone', onPaper, by }) => [
    `${signedBy} attested${onPaper ? ' on paper' : ''} that the facility held its record`,
    phrase('This was entered by ', by),
  ],
  { happened: 'on' },
);

export const SiteRecordInspected = defineEvent<
  { on: string; found: 'seen' | 'missing' },
  By & { note?: string }
>(
  'site-record.inspected',
  ({ who, found, note }) =>
    `${who} inspected the site and ${found === 'seen' ? 'saw its record' : 'found its record missing'}${quoting(note)}`,
  { happened: 'on' },
);
