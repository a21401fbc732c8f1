import { By, defineEvent } from '../../platform/ledger/ledger-event.js';
import { Seal } from './packet/format.js';

export const EvidenceExported = defineEvent<Seal, By>(
  'evidence.exported',
  ({ who, redacted }) =>
    `${who} exported the ${redacted ? 'public-records' : 'full'} evidence packet`,
);
