import { By, defineEvent, Nothing, phrase } from '../../platform/ledger/ledger-event.js';

export const CallRecorded = defineEvent<Nothing, { recordingUrl: string }>(
  'call.recorded',
  ({ recordingUrl }) => `The call to the hotline was recorded${phrase(', at ', recordingUrl)}`,
);

export const CallReturned = defineEvent<{ call: string }, By>(
  'call.returned',
  ({ who }) => `${who} called a caller back`,
);

export const AttachmentLost = defineEvent<Nothing, { why: string; url: string }>(
  'attachment.lost',
  ({ why, url }) => [
    `A file that was sent by text could not be fetched${phrase(' from ', url)}`,
    why,
  ],
);
