import { SECOND } from '../../clock/clock.js';
import type { Parcel } from '../parcel.js';
import type { Outcome } from '../outcome.js';

export const SEND_TIMEOUT = 10 * SECOND;

/** Makes one attempt. Throwing means that the outcome is unknown, and it will be tried again. */
export interface Sender {
  send(parcel: Parcel, deadline: AbortSignal): Promise<Outcome>;
}
