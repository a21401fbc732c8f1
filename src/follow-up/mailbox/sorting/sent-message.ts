import type { EntityManager } from 'typeorm';
import { Recipient } from '../../../alerts/recipient.entity.js';
import { findEmail } from '../../../platform/outbox/delivery-queries.js';
import type { Delivery } from '../../../platform/outbox/delivery.entity.js';

/** A delivery's id, or a recipient's with the number of the message. The host may have changed. */
const OUR_ID = /^<([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?:-(\d{1,9}))?(?:-held)?@/;

interface Sent {
  caseId: string;
  /** In lower case. */
  address: string;
}
export type SentLetter = Sent & {
  delivery: Delivery;
  /** False where people have written back and forth since, so that it answers one of them. */
  isDirect: boolean;
};
export type SentAlert = Sent & { recipientId: string; number: number };
export type SentMessage = SentLetter | SentAlert;

/** The first of these Message-IDs that is of an e-mail which Spillway really sent. */
export async function findSent(manager: EntityManager, ids: string[]): Promise<SentMessage | null> {
  for (const [distance, text] of [...new Set(ids)].entries()) {
    const [, id, nth = '1'] = OUR_ID.exec(text) ?? [];
    if (!id) continue;
    const delivery = await findEmail(manager, id);
    if (delivery) {
      const { caseId, address } = delivery;
      // Where a provider replaced our id, its own comes before the one that we put in References.
      const isDirect = distance <= (text.includes('@thread.') ? 1 : 0);
      return { caseId, address: address.toLowerCase(), delivery, isDirect };
    }
    const recipient = await manager.findOneBy(Recipient, { id, channel: 'email' });
    const number = Number(nth);
    if (recipient && number <= recipient.messages) {
      const { caseId, address } = recipient;
      return { caseId, address: address.toLowerCase(), recipientId: id, number };
    }
  }
  return null;
}
