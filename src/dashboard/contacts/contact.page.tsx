import { spellMoment } from '../../calendar/spell.js';
import type { Place } from '../../directory/edition.js';
import type { Contact } from '../../directory/roster.entity.js';
import { ActionForm } from '../../web/action-form.js';
import { Choices, Hidden, Input } from '../../web/form.js';
import { StaffPage } from '../../web/staff-page.js';
import { BackLink, ContactForm } from './contact.form.js';
import { Addresses, OnCall, overridesToCome } from './contact.view.js';
import { apiOf, pageOf, type Sheet } from './sheet.js';
import { capitalized, placeName, spellOverride } from './words.js';

interface Props {
  sheet: Sheet;
  place: Place;
  contact: Contact;
  test: { startedAt: Date; lines: string[] } | null;
}

const actionOf = ({ sheet, contact }: Props, action: string) =>
  `${apiOf(sheet.town)}/people/${contact.id ?? ''}/${action}`;

export function ContactPage(props: Props) {
  const { sheet, place, contact } = props;
  const { town, version, edits } = sheet;
  return (
    <StaffPage title={contact.name} styles={['contacts']}>
      <BackLink sheet={sheet} />
      <h1>{contact.name}</h1>
      <p>
        <strong>{placeName(place, town)}.</strong> <OnCall {...props} />
      </p>
      <Addresses {...props} />
      <div class="split">
        <div>
          <TestSend {...props} />
          <Dates {...props} />
        </div>
        {edits && (
          <section>
            <h2>Change or move</h2>
            <ContactForm sheet={sheet} id={contact.id} values={{ ...contact, step: place.id }} />
            <ActionForm
              action={actionOf(props, 'remove')}
              summary="Remove this contact"
              button={`Remove ${contact.name}`}
              look="danger"
              values={{ version }}
            >
              <Hidden name="version" />
              <p>They will be sent nothing more, even about a spill that is open now.</p>
            </ActionForm>
          </section>
        )}
      </div>
    </StaffPage>
  );
}

function TestSend(props: Props) {
  const { sheet, contact, test } = props;
  return (
    <section>
      <h2>Test</h2>
      {test ? (
        <div class="card">
          <h3>Last test: {spellMoment(test.startedAt, sheet.town.calendar.timeZone)}</h3>
          <ul>
            {test.lines.map((line) => (
              <li>{capitalized(line)}</li>
            ))}
          </ul>
          <p>
            <a href={`${pageOf(sheet.town)}/people/${contact.id ?? ''}`}>Check again</a>
          </p>
        </div>
      ) : (
        <p class="hint">No test has been sent to this contact alone.</p>
      )}
      {sheet.edits && (
        <ActionForm action={actionOf(props, 'test')} button="Send a test now" look="secondary">
          <p>
            A real message goes to each address above, even if they are off. It says that it is a
            drill and that there is no spill.
          </p>
        </ActionForm>
      )}
    </section>
  );
}

const KINDS = [
  ['off', 'Off'],
  ['covering', 'Covering'],
] as const;

function Dates(props: Props) {
  const { town, version, edits } = props.sheet;
  const overrides = overridesToCome(props);
  return (
    <section>
      <h2>Time off and cover</h2>
      {overrides.length === 0 && <p class="hint">No dates are set, so the usual hours hold.</p>}
      <ul class="rows">
        {overrides.map((override) => (
          <li>
            {spellOverride(override, town)}
            {edits && (
              <ActionForm
                action={actionOf(props, 'dates/remove')}
                name={`${override.kind}-${Date.parse(override.from)}-${Date.parse(override.to)}`}
                button="Remove these dates"
                look="small"
                values={{ ...override, version }}
              >
                {['version', 'kind', 'from', 'to'].map((name) => (
                  <Hidden name={name} />
                ))}
              </ActionForm>
            )}
          </li>
        ))}
      </ul>
      {edits && (
        <ActionForm
          action={actionOf(props, 'dates')}
          summary="Add dates off or covering"
          button="Add dates"
          values={{ kind: 'off', version }}
        >
          <Hidden name="version" />
          <Choices name="kind" label="On these dates they are" options={KINDS} />
          <p class="hint">Leave the times empty for whole days. Times are {town.name}’s own.</p>
          <div class="across">
            <Input name="from" label="First day" type="date" />
            <Input name="fromTime" label="Starting at" type="time" />
          </div>
          <div class="across">
            <Input name="to" label="Last day" type="date" />
            <Input name="toTime" label="Ending at" type="time" />
          </div>
        </ActionForm>
      )}
    </section>
  );
}
