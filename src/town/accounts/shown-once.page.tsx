import type { ComponentChildren } from 'preact';
import type { Account } from '../../platform/auth/account.entity.js';
import { StaffPage } from '../../platform/web/staff-page.js';
import type { Mailing } from './link-mail.service.js';
import type { IssuedLink } from './links.service.js';
import type { SingleSignOn } from './policy/policies.service.js';

export function NewLinkPage(props: {
  person: Account;
  link: IssuedLink;
  mailing: Mailing;
  sso: SingleSignOn;
}) {
  const { person, link, mailing, sso } = props;
  const news = {
    sent: `It has been e-mailed to ${person.email}. You can also pass it on yourself.`,
    failed: `The e-mail to ${person.email} could not be sent. Pass the link on yourself.`,
    'not-set-up': 'E-mail is not set up here. Pass the link on yourself.',
  };
  return (
    <ShownOnce title={`A link for ${person.name}`} secret={link.url}>
      <p>
        <strong>{news[mailing]}</strong>
      </p>
      {sso === 'required' ? (
        <p>It leads to single sign-on, where they must have this same e-mail address.</p>
      ) : (
        <p>It works once, within {link.lasts}. Whoever opens it chooses this account's password.</p>
      )}
    </ShownOnce>
  );
}

export function NewTokenPage({ name, token }: { name: string; token: string }) {
  return (
    <ShownOnce title={`A token for ${name}`} secret={token}>
      <p>
        The program sends it as <code>Authorization: Bearer TOKEN</code>.
      </p>
    </ShownOnce>
  );
}

function ShownOnce(props: { title: string; secret: string; children: ComponentChildren }) {
  return (
    <StaffPage title={props.title} styles={['accounts']}>
      <div class="narrow">
        <h1>{props.title}</h1>
        {props.children}
        <p class="panel">
          <code class="secret">{props.secret}</code>
        </p>
        <p>Copy it now. It cannot be shown again.</p>
        <a href="/staff/accounts">Back to accounts</a>
      </div>
    </StaffPage>
  );
}
