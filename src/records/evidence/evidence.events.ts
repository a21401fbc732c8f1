import { By, defineEvent } from '../../platform/ledger/ledger-event.js';
import { Seal } from './packet/format.js';

export const EvidenceExported = defineEvent<Seal, By>(
  'evidence.exported',
  ({ who, redacted, leftOut }) =>
    `${who} exported the ${redacted ? 'public-records' : 'full'} evidence packet${leftOut ? ', less the private links that it quotes' : ''}`,
);

/** A key is a hash that could be guessed from its text, so the keys are in the personal part. */
export const PublicRecordReviewed = defineEvent<
  { released: number; withheld: number; grounds?: string },
  By & { release: string[]; withhold: string[] }
>(
  'public-record.reviewed',
  ({ who, released }) =>
    `${who} chose what the public record releases: ${released} of its passages`,
);
