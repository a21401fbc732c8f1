import { spellMoment } from '../../../platform/calendar/spell.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Choices, Files } from '../../../platform/web/forms/form.js';
import type { ReceivedMail } from '../received-mail.entity.js';
import { MailLink, MailStatus } from './mail-rows.view.js';
import { FILING_CHOICES, FirstReached } from './mail.page.js';

/** A spill's e-mail, and the form for adding one that was saved. */
export function CaseMail({
  mail,
  api,
  timeZone,
}: {
  mail: ReceivedMail[];
  api: string;
  timeZone: string;
}) {
  return (
    <>
      {mail.map((it) => (
        <p class="card">
          <MailLink mail={it} />, {spellMoment(it.arrivedAt, timeZone)}
          <br />
          <MailStatus mail={it} />
        </p>
      ))}
      <ActionForm
        action={`${api}/mail`}
        summary="File a saved e-mail"
        button="File the e-mail"
        values={{ as: 'confirmation' }}
        files
      >
        <Files
          name="email"
          label="The e-mail, as an .eml file"
          hint="If Outlook saves only .msg files, download it from Outlook on the web."
          accept=".eml,message/rfc822"
        />
        <Choices name="as" label="File it as" options={FILING_CHOICES} layout="list" />
        <FirstReached />
      </ActionForm>
    </>
  );
}
