import { ApiToken } from './accounts/api-token.entity.js';
import { Alert } from './alerts/alert.entity.js';
import { Drill } from './alerts/drills/drill.entity.js';
import { Attachment } from './attachments/attachment.entity.js';
import { Roster } from './directory/roster.entity.js';
import { Duty } from './duties/duty.entity.js';
import { HotlineCall } from './hotline/calls/hotline-call.entity.js';
import { InboundText } from './hotline/texts/inbound-text.entity.js';
import { PendingMedia } from './hotline/texts/pending-media.entity.js';
import { TextThread } from './hotline/texts/text-thread.entity.js';
import { Delivery } from './outbox/delivery.entity.js';
import { FlaggedAddress } from './outbox/flagged-address.entity.js';
import { Transmission } from './outbox/phones/transmission.entity.js';
import { Confirmation } from './spills/confirmation.entity.js';
import { Report } from './spills/report.entity.js';
import { Spill } from './spills/spill.entity.js';

export const entities = [
  Alert,
  ApiToken,
  Attachment,
  Confirmation,
  Delivery,
  Drill,
  Duty,
  FlaggedAddress,
  HotlineCall,
  InboundText,
  PendingMedia,
  Report,
  Roster,
  Spill,
  TextThread,
  Transmission,
];
