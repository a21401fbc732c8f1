import { ActionForm } from '../../platform/web/forms/action-form.js';
import { EditForm } from '../../platform/web/forms/edit-form.js';
import { Hidden, Input, Select } from '../../platform/web/forms/form.js';
import type { Contact, Step } from '../../town/directory/roster.entity.js';
import { contactsApiPath, contactsPath, type ContactsView } from './contact-views.service.js';
import { Addresses, OnCall, overridesToCome } from './contact.view.js';
import { spellOverride, spellWait } from './words.js';

const WAIT_HINT = 'Such as 90 seconds, 5 minutes or 1 hour.';

export function CallListCard({ view, agency }: { view: ContactsView; agency: string }) {
  const { town, roster, version, edits } = view;
  const callList = roster.agencies[agency] ?? [];
  const { name, short } = town.agencies[agency] ?? {};
  return (
    <section class="card" aria-label={name}>
      <h2>{name}</h2>
      {callList.map((step, index) => (
        <div class="step">
          <h3>Step {index + 1}</h3>
          <p class="hint">{whatFollows(step, index === callList.length - 1)}</p>
          <People view={view} contacts={step.contacts} />
          {edits && (
            <>
              <AddLink view={view} step={step.id}>
                {`Add a contact to ${short ?? ''} step ${index + 1}`}
              </AddLink>
              <StepForms view={view} callList={callList} step={step} />
            </>
          )}
        </div>
      ))}
      {edits && (
        <ActionForm
          action={`${contactsApiPath(town)}/steps`}
          name={agency}
          button={`Add step ${callList.length + 1}`}
          look="small"
          values={{ agency, version }}
        >
          <Hidden name="agency" />
        </ActionForm>
      )}
    </section>
  );
}

function whatFollows({ contacts, waitSeconds }: Step, isLast: boolean): string {
  if (contacts.length === 0) return 'Nobody is on this step, so it is passed over at once.';
  const next = isLast ? 'it is told again, and so is the IT contact' : 'the next step is told';
  return `After ${spellWait(waitSeconds)} with no answer, ${next}.`;
}

interface PeopleProps {
  view: ContactsView;
  contacts: Contact[];
  /** They have no hours, and are warned at any. */
  isDownstream?: boolean;
}

export function People({ view, contacts, isDownstream }: PeopleProps) {
  return (
    <>
      {contacts.map((contact) => (
        <div class="person">
          <p>
            <a href={`${contactsPath(view.town)}/people/${contact.id ?? ''}`}>{contact.name}</a>
            {!isDownstream && <OnCall view={view} contact={contact} />}
          </p>
          <Addresses view={view} contact={contact} />
          {overridesToCome({ view, contact }).map((override) => (
            <p class="hint">{spellOverride(override, view.town)}</p>
          ))}
        </div>
      ))}
    </>
  );
}

export function AddLink(props: { view: ContactsView; step?: string; children: string }) {
  return (
    <p class="add">
      <a href={`${contactsPath(props.view.town)}/new?step=${props.step ?? ''}`}>{props.children}</a>
    </p>
  );
}

function StepForms({ view, callList, step }: { view: ContactsView; callList: Step[]; step: Step }) {
  const { town, version } = view;
  const action = `${contactsApiPath(town)}/steps/${step.id ?? ''}`;
  const position = callList.indexOf(step) + 1;
  const positions = callList.map((_, index) => [`${index + 1}`, `Step ${index + 1}`] as const);
  return (
    <>
      <EditForm
        action={action}
        summary={`Change the wait${callList.length > 1 ? ', or move this step' : ''}`}
        button="Save step"
        values={{ wait: spellWait(step.waitSeconds), position, version }}
      >
        <Input name="wait" label="Time to answer" hint={WAIT_HINT} />
        {callList.length > 1 && <Select name="position" label="Make it" options={positions} />}
      </EditForm>
      {step.contacts.length === 0 && callList.length > 1 && (
        <ActionForm
          action={`${action}/remove`}
          button={`Remove step ${position}`}
          look="small"
          values={{ version }}
        />
      )}
    </>
  );
}
