import { Account } from '../../platform/auth/account.entity.js';
import { By, defineEvent, defineEvents, phrase } from '../../platform/ledger/ledger-event.js';

type Grant = Pick<Account, 'role' | 'towns'>;

const DONE = {
  created: 'created the account of',
  changed: 'changed the account of',
  disabled: 'disabled the account of',
  enabled: 'enabled the account of',
  bound: 'first signed in through the identity provider as',
  'link-issued': 'issued a sign-in link for',
  'password-set': 'set the password of',
  'password-changed': 'changed the password of',
};
export type AccountChange = keyof typeof DONE;

export const AccountChanged = defineEvents(Object.keys(DONE) as AccountChange[], (change) =>
  defineEvent<Grant & { account: string }, By & Pick<Account, 'name' | 'email'>>(
    `account.${change}`,
    ({ who, name = 'a member of staff' }) => `${who} ${DONE[change]} ${name}`,
  ),
);

export const TokenChanged = defineEvents(['created', 'revoked'], (change) =>
  defineEvent<Partial<Grant> & { token: string }, By & { name: string }>(
    `token.${change}`,
    ({ who, name }) => `${who} ${change} an API token${phrase(', ', name)}`,
  ),
);
