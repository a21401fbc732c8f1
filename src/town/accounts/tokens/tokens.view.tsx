import type { Account } from '../../../platform/auth/account.entity.js';
import { serves } from '../../../platform/auth/staff.js';
import { spellMoment } from '../../../platform/calendar/spell.js';
import { Table, Tag } from '../../../platform/web/display.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { type Option } from '../../../platform/web/forms/form.js';
import { Picker } from '../../../platform/web/forms/picker.js';
import type { Managing } from '../grant.view.js';
import { mayOwn, ROLE_NAMES, townNames } from '../grants.js';
import type { OwnedToken } from './tokens.service.js';

export interface TokensProps extends Managing {
  tokens: OwnedToken[];
  /** Those whom this admin manages. */
  people: Account[];
}

export function timeZoneFor({ admin, rulebook }: Managing): string {
  return rulebook.towns.find(({ id }) => serves(admin, id))?.calendar.timeZone ?? 'UTC';
}

export function TokensTable(props: TokensProps) {
  const { tokens, people, rulebook } = props;
  return (
    <Table
      label="API tokens"
      columns={['Name', 'Role', 'Towns', 'Made', 'Owner', 'Action']}
      empty="No program has a token."
      rows={tokens.map((token) => [
        <>
          {token.name} {token.owner?.disabled && <Tag tone="bad">Stopped</Tag>}
        </>,
        ROLE_NAMES[token.role],
        townNames(token, rulebook),
        [spellMoment(token.createdAt, timeZoneFor(props)), token.createdBy]
          .filter(Boolean)
          .join(' by '),
        token.owner?.name ?? 'Nobody',
        <>
          <HandOver token={token} people={people} />
          <ActionForm
            action={`/api/v1/tokens/${token.id}/revoke`}
            summary="Revoke"
            button="Revoke for good"
            look="danger"
          />
        </>,
      ])}
    />
  );
}

function HandOver({ token, people }: { token: OwnedToken; people: Account[] }) {
  const others = people.filter((person) => person.id !== token.ownerId && mayOwn(person, token));
  if (others.length === 0) return null;
  return (
    <ActionForm
      action={`/api/v1/tokens/${token.id}/owner`}
      summary="Hand over"
      button="Hand it over"
    >
      <Picker name="owner" label="New owner" options={others.map(toOption)} />
    </ActionForm>
  );
}

const toOption = ({ id, name, email }: Account): Option => [id, `${name} (${email})`];

export function StoppedTokens({ tokens }: { tokens: OwnedToken[] }) {
  const stopped = tokens.filter(({ owner }) => owner?.disabled).map(({ name }) => name);
  if (stopped.length === 0) return null;
  return (
    <p class="saved not">
      Stopped, because the owner is disabled: {stopped.join(', ')}. A 311 system cannot file reports
      with a stopped token. Hand each one over below, or revoke it.
    </p>
  );
}
