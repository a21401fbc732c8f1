import { CASEWORKERS } from '../../platform/auth/staff.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { useRequest } from '../../platform/web/request-context.js';
import { OnlyFor } from '../../platform/web/staff-page.js';
import type { Party } from '../../town/parties/party.entity.js';

interface Props {
  party: Party;
  url: string | null;
  /** What was just done with it. */
  done?: unknown;
}

/** Where staff copy, send and revoke the link to a firm's own page. */
export function PartyLink({ party: { id, email }, url, done }: Props) {
  const { refused } = useRequest();
  const api = `/api/v1/parties/${id}/link`;
  return (
    <OnlyFor roles={CASEWORKERS}>
      <h2>Their own page</h2>
      {done === 'sent' && url && !refused && <p role="status">The link was e-mailed to {email}.</p>}
      {done === 'revoked' && !url && (
        <p role="status">The link is revoked. Their next reminder will have a new one.</p>
      )}
      <p class="hint">
        It shows what is due and every record, for this party and any other in this town with the
        same e-mail address. Anyone who has the link can act for them.
      </p>
      {url && (
        <p>
          <a href={url}>
            <code>{url}</code>
          </a>
        </p>
      )}
      <div class="buttons">
        {!url && <ActionForm action={api} button="Make the link" look="small" />}
        {email && <ActionForm action={`${api}/send`} button="E-mail them the link" look="small" />}
        <ActionForm action={`${api}/revoke`} button="Revoke their links" look="small" />
      </div>
    </OnlyFor>
  );
}
