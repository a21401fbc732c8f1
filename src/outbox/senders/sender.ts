import { SECOND } from '../../clock/clock.js';
import type { LeasedDelivery } from '../delivery.entity.js';
import type { Outcome } from '../outcome.js';

export const SEND_TIMEOUT = 10 * SECOND;

/** Makes one attempt. Throwing means that the outcome is unknown, and it will be tried again. */
export interface Sender {
  send(delivery: LeasedDelivery, deadline: AbortSignal): Promise<Outcome>;
}
