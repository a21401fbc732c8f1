import { defineEvent, EntryFields, phrase, Wording } from '../ledger/ledger-event.js';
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
function describe(it: EntryFields<Sending, Receiver>, { name }: Wording): string {
  if (!it.channel) return name(it.delivery) || 'a message';
  const kind =
    it.channel === 'webhook' ? 'message to a dispatch system' : CHANNEL_NAMES[it.channel];
  const [to, at] = [phrase(it.channel === 'webhook' ? ', ' : ' to ', it.name), it.address];
  return `the ${kind}${to}${at ? ` (${at})` : ''}${phrase(' for ', name(it.alert ?? undefined))}`;
}

const defineDelivery = (type: string, outcome: string, routine = true) =>
  defineEvent<Sending, Receiver>(
    `delivery.${type}`,
    (it, wording) => [
      `${describe(it, wording)} ${it.practice ? 'was put in the practice inbox' : outcome}`,
      it.onlyCounted && 'It counted this spill in a summary, and did not name it',
      it.problem,
    ],
    { routine, names: (it, wording) => [it.delivery, describe(it, wording)] },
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
