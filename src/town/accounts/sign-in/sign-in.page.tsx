import type { Account } from '../../../platform/auth/account.entity.js';
import { SHORTEST_PASSWORD } from '../../../platform/auth/passwords.js';
import type { FormValues } from '../../../platform/web/forms/form-state.js';
import {
  ErrorSummary,
  Form,
  Hidden,
  Input,
  useFormState,
} from '../../../platform/web/forms/form.js';
import { Page } from '../../../platform/web/page.js';
import { localPath } from './local-path.js';

interface Props {
  /** Whether single sign-on is set up. */
  sso: boolean;
}

export function SignInPage({ values, sso }: Props & { values: FormValues }) {
  const typed = useFormState(values);
  const next = localPath(typed.values.next);
  const state = { ...typed, values: { ...typed.values, next } };
  const isFresh = state.errors.length === 0 && !state.problem;
  return (
    <Page title="Staff sign-in">
      <h1>Staff sign-in</h1>
      {!!typed.values.unsent && (
        <p class="panel">
          <strong>Your form has not been saved,</strong> because you had been signed out. Sign in to
          go back to it, and send it again.
        </p>
      )}
      <ErrorSummary title="You are not signed in" state={state} />
      {sso && <SingleSignOn next={next} />}
      <Form action="/sign-in" state={state}>
        <Hidden name="next" />
        <Input
          name="email"
          label="E-mail address"
          type="email"
          autocomplete="username"
          autofocus={isFresh && !sso}
        />
        <Input name="password" label="Password" type="password" autocomplete="current-password" />
        <button class={sso ? 'button secondary' : 'button'}>Sign in</button>
      </Form>
      <p class="fine">
        Forgotten your password? Ask an admin for a new link. You need no account to{' '}
        <a href="/report">report a spill</a>.
      </p>
    </Page>
  );
}

export function LinkPage(props: Props & { action: string; holder: Account | null }) {
  const { action, holder, sso } = props;
  const state = useFormState();
  const title = holder ? 'Choose your password' : 'Create the first admin';
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p>
        {holder
          ? `This link is for ${holder.name}, who signs in as ${holder.email}.`
          : 'This account manages every town, and invites the rest of the staff.'}
      </p>
      <ErrorSummary title="Nothing was saved" state={state} />
      {sso && holder && !holder.signedInAt && <SingleSignOn next="/staff" />}
      <Form action={action} state={state}>
        {holder ? (
          // Tells a password manager which account the new password belongs to.
          <input type="email" autocomplete="username" value={holder.email} hidden />
        ) : (
          <>
            <Input name="name" label="Your name" autocomplete="name" />
            <Input name="email" label="E-mail address" type="email" autocomplete="username" />
          </>
        )}
        <NewPasswordInput />
        <button class="button">Save and sign in</button>
      </Form>
    </Page>
  );
}

export function NewPasswordInput() {
  const hint = `At least ${SHORTEST_PASSWORD} characters. A few unrelated words will do.`;
  return (
    <Input
      name="password"
      label="New password"
      hint={hint}
      type="password"
      autocomplete="new-password"
    />
  );
}

function SingleSignOn({ next }: { next: string }) {
  return (
    <>
      <a class="button wide" href={`/sign-in/sso?next=${encodeURIComponent(next)}`}>
        Use single sign-on
      </a>
      <h2>Or use a password</h2>
    </>
  );
}
