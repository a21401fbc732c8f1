import { defineEvent, phrase } from '../ledger/ledger-event.js';

export const AttachmentAdded = defineEvent<
  { attachment: string; type: string; size: number; sha256: string },
  { name: string }
>(
  'attachment.added',
  ({ type, name }) =>
    `A ${type.startsWith('image/') ? 'picture' : 'file'} was added${phrase(': ', name)}`,
);
