import { spellList } from '../../platform/text/plain-text.js';
import { ActionForm } from '../../platform/web/forms/action-form.js';
import { EditForm } from '../../platform/web/forms/edit-form.js';
import { Input } from '../../platform/web/forms/form.js';
import type { Water } from '../../town/directory/roster.entity.js';
import { mayBeSameWater } from '../../town/directory/water-names.js';
import { AddLink, People } from './call-list.view.js';
import { contactsApiPath, type ContactsView } from './contact-views.service.js';

const WATERS_NAMED = 12;

export function DownstreamCard({ view }: { view: ContactsView }) {
  const { town, roster, version, edits, mappedWaters } = view;
  const waters = roster.downstream ?? [];
  const unlisted = mappedWaters.filter(
    (it) => !waters.some(({ name }) => mayBeSameWater(it, name)),
  );
  const hint = `Not yet listed, of those on the map: ${spellList(unlisted.slice(0, WATERS_NAMED))}.`;
  return (
    <section class="card" aria-label="Downstream">
      <h2>Downstream</h2>
      <p class="hint">
        An intake, a treatment plant, a beach or the next town. They are told of a spill only when
        someone chooses to warn their water, and then at any hour.
      </p>
      {waters.map((water) => (
        <WaterContacts view={view} water={water} />
      ))}
      {edits && (
        <ActionForm
          action={`${contactsApiPath(town)}/waters`}
          summary="Add a water body"
          button="Add the water body"
          values={{ version }}
        >
          <Input name="name" label="Its name" hint={unlisted.length > 0 ? hint : undefined} />
        </ActionForm>
      )}
    </section>
  );
}

function WaterContacts({ view, water }: { view: ContactsView; water: Water }) {
  const { town, version, edits, mappedWaters } = view;
  const { id, name, contacts } = water;
  const action = `${contactsApiPath(town)}/waters/${id ?? ''}`;
  return (
    <div class="step">
      <h3>{name}</h3>
      {mappedWaters.length > 0 && !mappedWaters.some((it) => mayBeSameWater(it, name)) && (
        <p class="error">
          No water on the town’s map has this name, so it is never offered first. It can still be
          chosen.
        </p>
      )}
      {contacts.length === 0 && <p class="hint">Nobody is listed yet.</p>}
      <People view={view} contacts={contacts} isDownstream />
      {edits && (
        <>
          <AddLink view={view} step={id}>{`Add a contact on ${name}`}</AddLink>
          <EditForm
            action={action}
            summary={`Rename ${name}`}
            button="Save the name"
            values={{ name, version }}
          >
            <Input name="name" label="Its name" />
          </EditForm>
          {contacts.length === 0 && (
            <ActionForm
              action={`${action}/remove`}
              button={`Remove ${name}`}
              look="small"
              values={{ version }}
            />
          )}
        </>
      )}
    </div>
  );
}
