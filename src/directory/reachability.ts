import type { Senders } from '../outbox/senders/senders.js';
import type { Town } from '../rulebook/town.js';
import { recipientsOf } from './recipients.js';
import type { Contact, Roster } from './roster.entity.js';

export interface Gap {
  path: string[];
  problem: string;
}

/** The departments that the present settings give no way of reaching. */
export function gapsIn(roster: Roster, town: Town, senders: Senders): Gap[] {
  const gap = (path: string[], who: string, contacts: Contact[]): Gap[] => {
    const missing = recipientsOf(contacts).map(({ channel }) => senders.missingFor(channel));
    if (missing.includes(null)) return [];
    const settings = [...new Set(missing)].join(' or ');
    const why = missing.length > 0 ? `set ${settings}, or add a webhook` : 'it has no contacts';
    return [{ path, problem: `${who} could not be reached: ${why}` }];
  };

  return Object.entries(town.agencies).flatMap(([agency, { name }]) => {
    const contacts = (roster.agencies[agency] ?? []).flatMap((step) => step.contacts);
    return gap(['agencies', agency], name, contacts);
  });
}
