import { By, defineEvent } from '../../platform/ledger/ledger-event.js';

export const ContactsReplaced = defineEvent<{ version: number }, By>(
  'contacts.replaced',
  ({ who, version }) => `${who} saved version ${version} of the contacts`,
);
