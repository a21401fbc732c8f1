import type { Account } from '../../platform/auth/account.entity.js';
import type { ApiToken } from '../../platform/auth/api-token.entity.js';
import { serves } from '../../platform/auth/staff.js';
import { spellMoment } from '../../platform/calendar/spell.js';
import { Table } from '../../platform/web/display.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Input } from '../../platform/web/forms/form.js';
import { StaffPage } from '../../platform/web/staff-page.js';
import { AccountStatus, GrantFields, type Managing, PersonFields } from './grant.view.js';
import { ROLE_NAMES, townNames } from './grants.js';

export function AccountsPage(props: Managing & { people: Account[]; tokens: ApiToken[] }) {
  const { admin, rulebook, people, tokens } = props;
  const zone = rulebook.towns.find(({ id }) => serves(admin, id))?.calendar.timeZone ?? 'UTC';
  const least = { role: 'viewer', towns: admin.towns?.length === 1 ? admin.towns : [] };
  return (
    <StaffPage title="Accounts">
      <h1>Accounts</h1>
      <h2>People</h2>
      <Table
        label="People"
        columns={['Name', 'E-mail', 'Role', 'Towns', 'Status', 'Last sign-in']}
        empty="Nobody has been invited yet."
        rows={people.map((person) => [
          <a href={`/staff/accounts/${person.id}`}>{person.name}</a>,
          person.email,
          ROLE_NAMES[person.role],
          townNames(person, rulebook),
          <AccountStatus person={person} />,
          person.signedInAt && spellMoment(person.signedInAt, zone),
        ])}
      />
      <ActionForm
        action="/api/v1/accounts"
        summary="Invite a person"
        button="Invite"
        values={least}
      >
        <PersonFields {...props} />
      </ActionForm>

      <h2>API tokens</h2>
      <Table
        label="API tokens"
        columns={['Name', 'Role', 'Towns', 'Made', 'By', 'Action']}
        empty="No program has a token."
        rows={tokens.map((token) => [
          token.name,
          ROLE_NAMES[token.role],
          townNames(token, rulebook),
          spellMoment(token.createdAt, zone),
          token.createdBy,
          <ActionForm
            action={`/api/v1/tokens/${token.id}/revoke`}
            summary="Revoke"
            button="Revoke for good"
            look="danger"
          />,
        ])}
      />
      <ActionForm action="/api/v1/tokens" summary="Make a token" button="Make it" values={least}>
        <Input
          name="name"
          label="What will use it?"
          hint="The record shows its work under this name."
        />
        <GrantFields {...props} />
      </ActionForm>
    </StaffPage>
  );
}
