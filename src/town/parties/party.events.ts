import { By, defineEvent, defineEvents } from '../../platform/ledger/ledger-event.js';
import { Party } from './party.entity.js';

type Details = Pick<Party, 'name' | 'kind' | 'address' | 'contactName' | 'phone' | 'email'>;

export const PartySaved = defineEvents(['added', 'changed'], (change) =>
  defineEvent<{ party: string }, By & Details>(
    `party.${change}`,
    ({ who, name = 'a party' }) => `${who} ${change} the details of ${name}`,
  ),
);
