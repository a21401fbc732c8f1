import { CHANNELS, laneOf, type Recipient } from '../outbox/delivery.entity.js';
import type { Contact, Roster } from './roster.entity.js';

/** Every way of reaching these contacts, each address once. */
export function recipientsOf(contacts: Contact[]): Recipient[] {
  const recipients = new Map<string, Recipient>();
  for (const contact of contacts) {
    for (const channel of CHANNELS) {
      const address = contact[channel];
      if (!address) continue;
      const { secret, format }: Partial<Contact> = channel === 'webhook' ? contact : {};
      const recipient = { name: contact.name, channel, address, secret, format };
      if (!recipients.has(laneOf(recipient))) recipients.set(laneOf(recipient), recipient);
    }
  }
  return [...recipients.values()];
}

export function contactsOf(roster: Roster): Contact[] {
  const steps = Object.values(roster.agencies).flat();
  return [...roster.operator, ...steps.flatMap(({ contacts }) => contacts)];
}
