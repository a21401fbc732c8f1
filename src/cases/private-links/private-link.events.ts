import { By, defineEvent } from '../../platform/ledger/ledger-event.js';

export const LinkIssued = defineEvent<{ link: string; partyId?: string; reportId?: string }>(
  'link.issued',
  ({ partyId }) => `A private link was made for the ${partyId ? 'party' : 'reporter'}`,
  { routine: true },
);

export const LinkRevoked = defineEvent<{ link: string }, By>(
  'link.revoked',
  ({ who }) => `${who} revoked a private link`,
);
