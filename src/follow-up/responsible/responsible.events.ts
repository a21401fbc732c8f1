import { type By, defineEvent, phrase, quoting } from '../../platform/ledger/ledger-event.js';

export const FileRemoved = defineEvent<{ attachment: string; link: string }, { name: string }>(
  'site-record.file-removed',
  ({ name }) =>
    `The party removed a file from its record, and the town kept it${phrase(': ', name)}`,
);

export const FileAttachedAgain = defineEvent<
  { attachment: string; link: string },
  { name: string }
>(
  'site-record.file-restored',
  ({ name }) => `The party attached again a file that it had removed${phrase(': ', name)}`,
);

export const PartyAnswered = defineEvent<{ link: string }, { words: string }>(
  'party.answered',
  ({ words }) => `The party answered on its private page${quoting(words)}`,
);

export const PartyCorrected = defineEvent<{ link: string; applied: boolean }, { words: string }>(
  'party.corrected',
  ({ applied, words }) =>
    `The party ${applied ? 'made' : 'asked the town for'} a correction${quoting(words)}`,
);

export const CorrectionSeen = defineEvent<{ correction: string }, By>(
  'party-correction.seen',
  ({ who }) => `${who} marked the party's correction as dealt with`,
);
