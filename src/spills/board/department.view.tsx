import type { AcknowledgedVia, Alert } from '../../alerts/alert.entity.js';
import { currentResponse, RESPONSE_NAMES } from '../../alerts/answers/acknowledgement.entity.js';
import type { Progress } from '../../alerts/progress.js';
import { spellProblems } from '../../alerts/views/departments.view.js';
import { RESPONDERS } from '../../platform/auth/staff.js';
import { spellDuration, spellTime } from '../../platform/calendar/spell.js';
import { MINUTE } from '../../platform/clock/clock.js';
import { spellPhone } from '../../platform/text/phone-number.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { Input } from '../../platform/web/forms/form.js';
import { named } from '../../platform/web/forms/options.js';
import { OnlyFor } from '../../platform/web/staff-page.js';
import { onCallAt } from '../../town/directory/on-call.js';
import type { Card } from './board.service.js';

const VIA: Record<AcknowledgedVia, string> = {
  link: 'by link',
  system: 'by their system',
  call: 'on the call',
  text: 'by text',
  email: 'by e-mail',
  board: 'on the board',
  radio: 'by radio',
};

const NUMBERS_SHOWN = 2;

interface Props {
  card: Card;
  progress: Progress;
  now: Date;
}

export function Department({ card, progress, now }: Props) {
  const { alert, status, notReached } = progress;
  const { id, agency, askedAt, acknowledgedAt, acknowledgedBy, acknowledgedVia } = alert;
  const { town, incident, responses } = card;
  const short = town.agencies[agency]?.short ?? agency;
  const waited = (acknowledgedAt ?? now).getTime() - askedAt.getTime();
  const response = currentResponse(responses, id, incident.urgentRevision);
  const answered = response ? RESPONSE_NAMES[response] : named(status);
  const unanswered = alert.practice
    ? 'Not told (practice)'
    : notReached
      ? 'NOT REACHED'
      : named(status);
  return (
    <div id={`alert-${id}`} class={`department ${notReached ? 'failed' : status}`} data-part>
      <h3>
        {short}: {acknowledgedAt ? answered : unanswered}
      </h3>
      {acknowledgedAt && acknowledgedVia ? (
        <p>
          {`${spellTime(acknowledgedAt, town.calendar.timeZone)}: ${acknowledgedBy ?? 'Someone'}, ${VIA[acknowledgedVia]}, after ${spellDuration(waited)}`}
        </p>
      ) : (
        <>
          {notReached && <DialByHand card={card} progress={progress} now={now} />}
          <p>
            No answer for {waited < MINUTE ? 'under a minute' : spellDuration(waited)}.{' '}
            {whereItStands(alert)}
          </p>
          <OnlyFor roles={RESPONDERS}>
            <Answering card={card} alert={alert} short={short} />
          </OnlyFor>
        </>
      )}
    </div>
  );
}

function whereItStands({ stoppedBy, ranOutAt, step }: Alert): string {
  if (stoppedBy === 'restore') return 'Paging stopped when a backup was restored.';
  if (stoppedBy) return 'Paging has stopped.';
  return ranOutAt ? 'Everyone has been tried.' : `Step ${step + 1}.`;
}

function DialByHand({ card: { town, roster }, progress, now }: Props) {
  const isOnCall = onCallAt(town.calendar, now);
  const numbers = (roster?.agencies[progress.alert.agency] ?? [])
    .flatMap(({ contacts }) => contacts)
    .toSorted((a, b) => Number(isOnCall(b)) - Number(isOnCall(a)))
    .flatMap(({ name, voice, sms }) =>
      (voice ?? sms) ? { name, number: voice ?? sms ?? '' } : [],
    );
  return (
    <>
      {numbers.length === 0 && (
        <p>
          <strong>Use the radio.</strong> Its call list has no phone number.
        </p>
      )}
      {numbers.slice(0, NUMBERS_SHOWN).map(({ name, number }) => (
        <p>
          <strong>Dial by hand:</strong>{' '}
          <a class="whole" href={`tel:${number}`}>
            {spellPhone(number)}
          </a>{' '}
          ({name})
        </p>
      ))}
      <p>{spellProblems(progress)}</p>
    </>
  );
}

function Answering({
  card: { incident },
  alert,
  short,
}: {
  card: Card;
  alert: Alert;
  short: string;
}) {
  const { caseId, urgentRevision } = incident;
  const action = `/api/v1/spills/${caseId}/acknowledgements`;
  const which = (
    <>
      <input type="hidden" name="agency" value={alert.agency} />
      <input type="hidden" name="revision" value={urgentRevision} />
    </>
  );
  return (
    <>
      <ActionForm
        action={action}
        name={alert.agency}
        button={`Acknowledge for ${short}`}
        look="small"
      >
        {which}
      </ActionForm>
      <ActionForm
        action={action}
        name={`${alert.agency}-radio-${urgentRevision}`}
        summary="Reached by radio or phone"
        button="Log it"
        look="small"
      >
        {which}
        <input type="hidden" name="via" value="radio" />
        <Input name="reached" label={`Who in ${short}?`} />
      </ActionForm>
    </>
  );
}
