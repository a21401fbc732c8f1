import { CaseLink } from '../../../cases/case-link.view.js';
import { spellMoment } from '../../../platform/calendar/spell.js';
import { clip } from '../../../platform/text/plain-text.js';
import { Tag } from '../../../platform/web/display.js';
import { REASONS } from '../reasons.js';
import { mailPage, OUTCOMES, type ReceivedMail } from '../received-mail.entity.js';

export const MAIL_COLUMNS = ['E-mail', 'Arrived', 'Case', 'Where it stands'];

export function mailRow(mail: ReceivedMail, timeZone: string) {
  return [
    <MailLink mail={mail} />,
    spellMoment(mail.arrivedAt, timeZone),
    mail.caseId ? <CaseLink reference={mail.caseId} /> : 'None',
    <MailStatus mail={mail} />,
  ];
}

export function MailLink({ mail: { id, subject, sender } }: { mail: ReceivedMail }) {
  return (
    <span>
      <a href={mailPage(id)}>{clip(subject, 100) || 'No subject'}</a>
      <br />
      {sender || 'Sender unknown'}
    </span>
  );
}

export function MailStatus({
  mail: { waiting, mayBeSpill, reason, outcome },
}: {
  mail: ReceivedMail;
}) {
  if (!waiting) return <>{outcome && OUTCOMES[outcome]}</>;
  return (
    <span>
      {mayBeSpill ? <Tag tone="bad">May be a spill</Tag> : <Tag tone="busy">Waiting</Tag>}{' '}
      {reason && REASONS[reason]}
    </span>
  );
}
