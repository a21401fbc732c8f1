import { CaseLink } from '../../../cases/case-link.view.js';
import { spellMoment } from '../../../platform/calendar/spell.js';
import { Facts, List } from '../../../platform/web/display.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Choices, Input } from '../../../platform/web/forms/form.js';
import { CasePicker } from '../../../platform/web/forms/picker.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import { isFiled, OUTCOMES, type ReceivedMail } from '../received-mail.entity.js';
import { MailStatus } from './mail-rows.view.js';

export const FILING_CHOICES = [
  ['confirmation', 'The party’s written confirmation, which meets the duty'],
  ['correspondence', 'Correspondence, which meets no duty'],
] as const;

export function FirstReached() {
  return (
    <Input
      name="receivedAt"
      label="When it first reached the town"
      hint="Leave this empty unless a colleague forwarded it. Spillway reads the time from the e-mail."
      type="datetime-local"
    />
  );
}

/** Only ever its text: nothing of the sender's is run, fetched or made a link. */
export function MailPage({
  mail,
  isKept,
  timeZone,
}: {
  mail: ReceivedMail;
  isKept: boolean;
  timeZone: string;
}) {
  const { sender, senderName, caseId, outcome, decidedAt, decidedBy, words, text } = mail;
  const api = `/api/v1/mail/${mail.id}`;
  const when = decidedAt ? `, on ${spellMoment(decidedAt, timeZone)}` : '';
  const files = mail.files.map((name, index) =>
    isKept ? <a href={`${api}/files/${index + 1}`}>{name}</a> : name,
  );
  return (
    <StaffPage title="An e-mail">
      <div class="narrow">
        <p>
          <a href="/staff/mail">All e-mail</a>
        </p>
        <h1>{mail.subject || 'No subject'}</h1>
        {mail.waiting && (
          <p>
            <MailStatus mail={mail} />
          </p>
        )}
        {mail.waiting && mail.mayBeSpill && (
          <p>
            An e-mail alerts no department. If this is a spill,{' '}
            <a href="/staff/notice">take a report</a> now.
          </p>
        )}
        <Facts
          rows={[
            ['From', senderName ? `${senderName} <${sender}>` : sender],
            ['To', mail.recipients],
            ['Arrived', spellMoment(mail.arrivedAt, timeZone)],
            [outcome ? 'Case' : 'Seems to be about', caseId && <CaseLink reference={caseId} />],
            [
              'Done',
              outcome && `${OUTCOMES[outcome]}${decidedBy ? ` by ${decidedBy}` : ''}${when}`,
            ],
          ]}
        />
        <p class="message">{words || 'It has no words of its own.'}</p>
        {text !== words && (
          <details>
            <summary>The whole text, with what it quotes</summary>
            <p class="message">{text}</p>
          </details>
        )}
        {files.length > 0 && (
          <>
            <h2>Attachments</h2>
            <p class="hint">Spillway does not scan them for viruses. Open only what you expect.</p>
            <List items={files} />
          </>
        )}
        <p>
          {isKept ? (
            <a href={`${api}/original`}>Download the e-mail</a>
          ) : (
            'Spillway holds no copy of the whole e-mail.'
          )}
        </p>
        <Actions mail={mail} api={api} />
      </div>
    </StaffPage>
  );
}

function Actions({ mail, api }: { mail: ReceivedMail; api: string }) {
  const { waiting, outcome, reason } = mail;
  // The case that it was taken out of is no suggestion.
  const caseId = reason === 'undone' ? null : mail.caseId;
  const isSetAside = outcome === 'dismissed' || outcome === 'automatic';
  return (
    <>
      {!outcome && (
        <>
          <h2>File it</h2>
          <ActionForm action={`${api}/file`} button="File it" values={{ case: caseId ?? '' }}>
            <CasePicker name="case" label="The case" kinds={['spills', 'enforcement', 'permits']} />
            <Choices name="as" label="File it as" options={FILING_CHOICES} layout="list" />
            <FirstReached />
          </ActionForm>
          <h2>Or set it aside</h2>
          <p class="hint">It leaves the queue, and you can put it back.</p>
        </>
      )}
      <div class="buttons">
        {waiting && (
          <ActionForm
            action={`${api}/dismiss`}
            button={outcome ? 'I have read it' : 'Dismiss it'}
            look="secondary"
          />
        )}
        {isSetAside && (
          <ActionForm action={`${api}/undo`} button="Put it back in the queue" look="secondary" />
        )}
      </div>
      {isFiled(mail) && (
        <ActionForm
          action={`${api}/undo`}
          summary="It was filed by mistake"
          button="Undo the filing"
        >
          {outcome === 'confirmation' && (
            <p class="hint">
              It will no longer meet the duty, and whoever got its receipt will be told.
            </p>
          )}
          <Input name="reason" label="Why" />
        </ActionForm>
      )}
    </>
  );
}
