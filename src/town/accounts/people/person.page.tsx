import type { Account } from '../../../platform/auth/account.entity.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { EditForm } from '../../../platform/web/forms/edit-form.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import { AccountStatus, PersonFields } from '../grant.view.js';
import { ALL_TOWNS } from '../grants.js';
import type { SingleSignOn } from '../policy/policies.service.js';
import { StoppedTokens, type TokensProps, TokensTable } from '../tokens/tokens.view.js';

type Props = TokensProps & { person: Account; enrolled: Set<string>; sso: SingleSignOn };

export function PersonPage(props: Props) {
  const { person } = props;
  const { id, name, email, role, towns, version } = person;
  const tokens = props.tokens.filter(({ ownerId }) => ownerId === id);
  const action = `/api/v1/accounts/${id}`;
  const values = { name, email, role, towns: towns ?? [ALL_TOWNS], version };
  return (
    <StaffPage title={name}>
      <h1>
        {name} <AccountStatus person={person} />
      </h1>
      <StoppedTokens tokens={tokens} />
      <div class="split">
        <section>
          <h2>Details</h2>
          <EditForm action={action} button="Save" values={values}>
            <PersonFields {...props} />
            <p class="hint">
              A change of address or towns cancels any link that they have not used.
            </p>
          </EditForm>
        </section>
        <section>
          {person.disabled ? (
            <Disabled action={action} />
          ) : (
            <Enabled {...props} {...{ action, tokens }} />
          )}
        </section>
      </div>
      {tokens.length > 0 && (
        <>
          <h2>Their API tokens</h2>
          <TokensTable {...props} tokens={tokens} />
        </>
      )}
    </StaffPage>
  );
}

function Enabled({ action, person, tokens, enrolled, sso }: Props & { action: string }) {
  const reset = sso === 'required' ? 'Reset single sign-on' : 'Reset the password';
  return (
    <>
      <h2>{person.signedInAt ? reset : 'Invite again'}</h2>
      <ActionForm action={`${action}/link`} button="Make a new link" look="secondary">
        <p>
          {sso === 'required'
            ? 'Their next single sign-on is matched to this account by its e-mail address.'
            : 'They choose a password with a one-time link. Any earlier link stops working.'}
        </p>
      </ActionForm>
      {enrolled.has(person.id) && (
        <>
          <h2>Authenticator app</h2>
          <ActionForm
            action={`${action}/reset-authenticator`}
            summary="Reset their authenticator"
            button="Reset it"
            look="danger"
          >
            <p>
              Be sure that it is they who asked. Their app and recovery codes stop working, and
              their password alone lets them in to set up another. Nobody is signed out.
            </p>
          </ActionForm>
        </>
      )}
      <h2>Disable</h2>
      <ActionForm action={`${action}/disable`} button="Disable this account" look="danger">
        <p>They are signed out everywhere at once, and their work stays on record.</p>
        {tokens.length > 0 && (
          <p>
            <strong>These tokens will stop: {tokens.map(({ name }) => name).join(', ')}.</strong>{' '}
            First hand over, below, any that a program still needs. A 311 system cannot file reports
            with a stopped token.
          </p>
        )}
      </ActionForm>
    </>
  );
}

function Disabled({ action }: { action: string }) {
  return (
    <>
      <h2>Enable</h2>
      <ActionForm action={`${action}/enable`} button="Enable this account" look="secondary">
        <p>They can then sign in as before, and any tokens that they still own work again.</p>
      </ActionForm>
    </>
  );
}
