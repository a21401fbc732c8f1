import type { Message } from '../../platform/outbox/delivery.entity.js';
import { forTexting } from '../../platform/text/texting.js';
import type { AlertContent } from '../content/alert-content.js';
import { answerCode } from '../alert.entity.js';
import { agencyName, listAgencies, type MessageContext } from '../messages/context.js';

const NO_SPILL = 'DRILL: this is only a test. There is no spill';

export function drillCall(lead: MessageContext, all: MessageContext[]): Message {
  const why = `We are checking that ${lead.town.name} spill alerts reach you.`;
  return {
    body: `This is a drill for the ${listAgencies(all)}. There is no spill. ${why}`,
    answerable: true,
  };
}

/** Departments that share a phone get one text, so it names none of them. */
export function drillText({ town, incident, acknowledgeUrl }: MessageContext): string {
  const why = `We are checking that ${town.name} spill alerts reach this phone.`;
  return forTexting(
    `${NO_SPILL}. ${why} Reply ACK ${answerCode(incident.caseId)} or open ${acknowledgeUrl}`,
  );
}

export function drillEmail(context: MessageContext): Message {
  const why = `We are checking that ${context.town.name} spill alerts reach the ${agencyName(context)}.`;
  return {
    subject: NO_SPILL,
    body: `${NO_SPILL}.\n${why}\n\nShow that this reached you:\n${context.acknowledgeUrl}`,
  };
}

/** Even a receiver that ignores `type` and shows only these fields shows a drill. */
export function drillContent(reference: string, now: Date): AlertContent {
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
