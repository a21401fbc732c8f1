import { forTexting } from '../../text/texting.js';
import { codeOf } from '../alert.entity.js';
import { agencyName, type MessageContext, type Wording } from '../messages/message.js';
import { webhookOf } from '../messages/webhook.js';
import type { Notice } from '../notice.js';

const NO_SPILL = 'DRILL: this is only a test. There is no spill';

const purpose = (context: MessageContext) =>
  `We are checking that ${context.town.name} spill alerts reach the ${agencyName(context)}.`;

export const DRILL: Wording = {
  voice: (context) => ({
    opening: `This is a drill for the ${agencyName(context)}.`,
    body: `There is no spill. We are checking that ${context.town.name} spill alerts reach you.`,
  }),
  sms: (context) => {
    const answer = `Reply ACK ${codeOf(context.alert.notice.reference)} or open`;
    // Departments that share a phone get one text, so it names none of them.
    const why = `We are checking that ${context.town.name} spill alerts reach this phone.`;
    return {
      body: forTexting(`${NO_SPILL}. ${why} ${answer} ${context.acknowledgeUrl}`),
    };
  },
  email: (context) => ({
    subject: NO_SPILL,
    body: `${NO_SPILL}.\n${purpose(context)}\n\nShow that this reached you:\n${context.acknowledgeUrl}`,
  }),
  webhook: (context) => webhookOf('drill', context, { drill: true }),
};

/** Even a receiver that ignores `type` and shows only these fields shows a drill. */
export function drillNotice(reference: string, now: Date): Notice {
  return {
    reference,
    classification: 'nonhazardous',
    decidingWords: [],
    guide: null,
    material: NO_SPILL,
    description: NO_SPILL,
    amount: null,
    quantity: null,
    location: 'DRILL',
    latitude: null,
    longitude: null,
    facility: null,
    injuries: null,
    stillFlowing: null,
    reachedDrain: null,
    reporterName: null,
    callback: null,
    occurredAt: null,
    receivedAt: now.toISOString(),
  };
}
