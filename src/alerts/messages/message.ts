import type { Channel, Message } from '../../outbox/delivery.entity.js';
import type { Town } from '../../rulebook/town.js';
import type { Alert } from '../alert.entity.js';

export interface MessageContext {
  alert: Pick<Alert, 'agency' | 'urgent' | 'notice'>;
  town: Town;
  acknowledgeUrl: string;
  /** The department has been told before, and nobody has answered. */
  again: boolean;
}

export type Wording<Context = MessageContext> = Record<Channel, (context: Context) => Message>;

export function agencyName({ town, alert }: { town: Town; alert: Pick<Alert, 'agency'> }): string {
  return town.agencies[alert.agency]?.name ?? alert.agency;
}
