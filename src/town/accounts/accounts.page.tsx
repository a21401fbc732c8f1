import { spellMoment } from '../../platform/calendar/spell.js';
import { Table } from '../../platform/web/display.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Input } from '../../platform/web/forms/form.js';
import { StaffPage } from '../../platform/web/staff-page.js';
import { AccountStatus, GrantFields, PersonFields, TOKEN_ROLE_OPTIONS } from './grant.view.js';
import { ROLE_NAMES, townNames } from './grants.js';
import { type PolicyProps, PolicySection } from './policy/policy.view.js';
import { StoppedTokens, timeZoneFor, type TokensProps, TokensTable } from './tokens/tokens.view.js';

export function AccountsPage(props: TokensProps & PolicyProps & { enrolled: Set<string> }) {
  const { admin, rulebook, people, tokens, enrolled } = props;
  const zone = timeZoneFor(props);
  const least = { role: 'viewer', towns: admin.towns?.length === 1 ? admin.towns : [] };
  return (
    <StaffPage title="Accounts">
      <h1>Accounts</h1>
      <StoppedTokens tokens={tokens} />
      <h2>People</h2>
      <Table
        label="People"
        columns={['Name', 'E-mail', 'Role', 'Towns', 'Status', 'Authenticator', 'Last sign-in']}
        empty="Nobody has been invited yet."
        rows={people.map((person) => [
          <a href={`/staff/accounts/${person.id}`}>{person.name}</a>,
          person.email,
          ROLE_NAMES[person.role],
          townNames(person, rulebook),
          <AccountStatus person={person} />,
          enrolled.has(person.id) ? 'Yes' : 'No',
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
      <TokensTable {...props} />
      <ActionForm action="/api/v1/tokens" summary="Make a token" button="Make it" values={least}>
        <Input
          name="name"
          label="What will use it?"
          hint="The record shows its work under this name."
        />
        <GrantFields {...props} roles={TOKEN_ROLE_OPTIONS} />
      </ActionForm>

      <PolicySection {...props} />
    </StaffPage>
  );
}
