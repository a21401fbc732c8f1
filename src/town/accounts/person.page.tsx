import type { Account } from '../../platform/auth/account.entity.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { StaffPage } from '../../platform/web/staff-page.js';
import { AccountStatus, type Managing, PersonFields } from './grant.view.js';
import { ALL_TOWNS } from './grants.js';

export function PersonPage(props: Managing & { person: Account }) {
  const { person } = props;
  const { id, name, email, role, towns, version } = person;
  const action = `/api/v1/accounts/${id}`;
  const values = { name, email, role, towns: towns ?? [ALL_TOWNS], version };
  return (
    <StaffPage title={name}>
      <h1>
        {name} <AccountStatus person={person} />
      </h1>
      <div class="split">
        <section>
          <h2>Details</h2>
          <ActionForm action={action} button="Save" values={values}>
            <PersonFields {...props} />
            <p class="hint">
              A change of address or towns cancels any link that they have not used.
            </p>
          </ActionForm>
        </section>
        <section>
          {person.disabled ? <Disabled action={action} /> : <Enabled {...{ action, person }} />}
        </section>
      </div>
    </StaffPage>
  );
}

function Enabled({ action, person }: { action: string; person: Account }) {
  return (
    <>
      <h2>{person.signedInAt ? 'Reset the password' : 'Invite again'}</h2>
      <ActionForm action={`${action}/link`} button="Make a new link" look="secondary">
        <p>They choose a password with a one-time link. Any earlier link stops working.</p>
      </ActionForm>
      <h2>Disable</h2>
      <ActionForm action={`${action}/disable`} button="Disable this account" look="danger">
        <p>
          They are signed out everywhere at once, and their work stays on record. API tokens that
          they made keep working until revoked.
        </p>
      </ActionForm>
    </>
  );
}

function Disabled({ action }: { action: string }) {
  return (
    <>
      <h2>Enable</h2>
      <ActionForm action={`${action}/enable`} button="Enable this account" look="secondary">
        <p>They can then sign in as before.</p>
      </ActionForm>
    </>
  );
}
