import type { Delivery, Message, Recipient } from './delivery.entity.js';

export type DeliveryRef = Pick<Delivery, 'id' | 'caseId'>;

/** What one attempt sends: one delivery, or on a phone several that are summed up in one. */
export interface Parcel extends Recipient {
  /** A delivery's id for e-mail and webhooks, and a transmission's for calls and texts. */
  id: string;
  message: Message;
  urgent: boolean;
  /** Whether a key pressed during the call answers an alert. */
  answerable: boolean;
  expired: boolean;
  deliveries: DeliveryRef[];
}

export interface Lease {
  now: Date;
  /** If this process dies, what it leased is due again then. */
  until: Date;
  sendsInLane: Record<string, number>;
}

/** A lane is one address on one channel. A receiver that hangs fills its own lane and no other. */
export const SENDS_PER_LANE = 8;
