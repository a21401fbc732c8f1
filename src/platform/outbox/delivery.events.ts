import { defineEvent, EntryFields, Lookups, phrase } from '../ledger/ledger-event.js';
import { Channel, CHANNEL_NAMES } from './delivery.entity.js';

interface Sending {
  delivery: string;
  alert?: string | null;
  channel?: Channel;
  revision?: number;
  attempts?: number;
  providerId?: string;
  /** The spill was one of those that a summary gave only the number of. */
  onlyCounted?: true;
  practice?: boolean;
}
type Receiver = Partial<Record<'name' | 'address' | 'messageHash' | 'problem', string>>;

/** A message is described in full by its first entry. */
function describe(it: EntryFields<Sending, Receiver>, { name }: Lookups): string {
  if (!it.channel) return name(it.delivery) || 'a message';
  const kind = it.channel === 'webhook' ? 'message' : CHANNEL_NAMES[it.channel];
  const to = `${phrase(' to ', it.name)}${it.address ? ` (${it.address})` : ''}`;
  return `the ${kind}${to}${phrase(' for ', name(it.alert))}`;
}

const defineDelivery = (type: string, outcome: string, routine = true) =>
  defineEvent<Sending, Receiver>(
    `delivery.${type}`,
    (it, lookups) => [
      `${describe(it, lookups)} ${it.practice ? 'was put in the practice inbox' : outcome}`,
      it.onlyCounted && 'It counted this spill in a summary, and did not name it',
      it.problem,
    ],
    { routine, names: (it, lookups) => [it.delivery, describe(it, lookups)] },
  );

export const DeliveryQueued = defineDelivery('queued', 'was queued');
export const DeliveryOutcomes = {
  pending: defineDelivery('retrying', 'did not get through, and was to be tried again', false),
  sent: defineDelivery('sent', 'was sent'),
  delivered: defineDelivery('delivered', 'was delivered'),
  failed: defineDelivery('failed', 'failed', false),
  withdrawn: defineDelivery('withdrawn', 'was withdrawn before it left'),
};

// Found only in ledgers of format 1.
defineDelivery('reworded', 'was brought up to date before it left');
