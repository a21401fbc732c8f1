import type { Account } from '../../platform/auth/account.entity.js';
import type { Staff } from '../../platform/auth/staff.js';
import { Facts } from '../../platform/web/display.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Input } from '../../platform/web/forms/form.js';
import { StaffPage } from '../../platform/web/staff-page.js';
import { ROLE_NAMES } from './grants.js';
import { NewPasswordInput } from './sign-in/sign-in.page.js';

interface Props {
  staff: Staff;
  /** Null for a token. */
  account: Account | null;
  towns: string;
}

export function MePage({ staff, account, towns }: Props) {
  return (
    <StaffPage title="Your account">
      <div class="narrow">
        <h1>Your account</h1>
        <Facts
          rows={[
            ['Name', staff.name],
            ['E-mail address', account?.email],
            ['Role', ROLE_NAMES[staff.role]],
            ['Towns', towns],
          ]}
        />
        {account && (
          <>
            <form method="post" action="/sign-out">
              <button class="button secondary">Sign out</button>
            </form>
            <h2>Password</h2>
            {account.passwordHash ? (
              <PasswordForm />
            ) : (
              <p>You use single sign-on. To have a password as well, ask an admin for a link.</p>
            )}
          </>
        )}
      </div>
    </StaffPage>
  );
}

function PasswordForm() {
  return (
    <ActionForm action="/api/v1/me/password" button="Change password">
      <p class="hint">Changing it signs you out everywhere else.</p>
      <Input
        name="currentPassword"
        label="Current password"
        type="password"
        autocomplete="current-password"
      />
      <NewPasswordInput />
    </ActionForm>
  );
}
