import type { Town } from '../../rulebook/town.js';
import type { Alert } from '../alert.entity.js';

export interface MessageContext {
  alert: Pick<Alert, 'agency' | 'urgent' | 'notice'>;
  town: Town;
  acknowledgeUrl: string;
  /** The department has been told before, and nobody has answered. */
  again: boolean;
}
