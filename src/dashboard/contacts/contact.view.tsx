import { onCallAt } from '../../directory/on-call.js';
import { listDestinations } from '../../directory/destinations.js';
import type { Contact, Override } from '../../directory/roster.entity.js';
import {
  type Channel,
  destinationKey,
  type Destination,
  shownAddress,
} from '../../outbox/delivery.entity.js';
import { spellPhone } from '../../text/phone-number.js';
import { Tag } from '../../web/display.js';
import type { Sheet } from './sheet.js';
import { HOURS_NAMES } from './words.js';

const LABELS: Record<Channel, string> = {
  voice: 'Call',
  sms: 'Text',
  email: 'E-mail',
  webhook: 'Dispatch system',
};

interface Props {
  sheet: Sheet;
  contact: Contact;
}

/** Each way of reaching a contact, with whatever is known to be wrong with it. */
export function Addresses({ sheet, contact }: Props) {
  const shown = ({ channel, address }: Destination) => {
    if (channel === 'webhook') return sheet.edits ? shownAddress(channel, address) : 'set up';
    return channel === 'email' ? address : spellPhone(address);
  };
  return (
    <ul class="addresses">
      {listDestinations([contact]).map((to) => {
        const problem = sheet.outlook.problems.get(destinationKey(to));
        return (
          <li>
            {LABELS[to.channel]}: {shown(to)}
            {problem && <span class="error">Not working. {problem}</span>}
          </li>
        );
      })}
    </ul>
  );
}

export function OnCall({ sheet: { town, outlook }, contact }: Props) {
  const isOn = onCallAt(town.calendar, outlook.from)(contact);
  return (
    <span>
      {HOURS_NAMES[contact.hours ?? 'always']}{' '}
      <Tag tone={isOn ? 'good' : 'quiet'}>{isOn ? 'On call now' : 'Off now'}</Tag>
    </span>
  );
}

export function overridesToCome({ sheet, contact }: Props): Override[] {
  return (contact.overrides ?? [])
    .filter(({ to }) => new Date(to) > sheet.outlook.from)
    .toSorted((a, b) => a.from.localeCompare(b.from));
}
