import { CaseLink } from '../../../cases/case-link.view.js';
import { onTheWall } from '../../../platform/calendar/spell.js';
import { NotFoundError } from '../../../platform/errors/domain-error.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Hidden, Input, Select } from '../../../platform/web/forms/form.js';
import { toOptions, YES_NO_OR_UNKNOWN } from '../../../platform/web/forms/options.js';
import { StaffPage } from '../../../platform/web/staff-page.js';
import type { SpillView } from '../../../spills/spill-views.service.js';
import { headline } from '../../../spills/summaries/labels.view.js';
import { PinMap } from '../../../town/maps/views/pin-map.view.js';
import {
  CORRECTABLE,
  type Correctable,
  type CorrectableName,
  currentValue,
  factPage,
  spellFact,
  stampValue,
} from '../corrections/correctable.js';

interface Props {
  view: SpillView;
  fact: CorrectableName;
  of: string | undefined;
}

export function CorrectPage({ view, fact, of }: Props) {
  const { spill, town, reports, confirmations } = view;
  const rule: Correctable = CORRECTABLE[fact];
  const rows: { id: string }[] = rule.of === 'report' ? reports : confirmations;
  const record = rule.of ? rows.find(({ id }) => id === of) : spill;
  if (!record) throw new NotFoundError('This spill has no such record.');
  const { timeZone } = town.calendar;
  const current = currentValue(fact, record);
  const value = current instanceof Date ? onTheWall(current, timeZone) : current;
  const values = { fact, of, value, was: stampValue(current) };
  return (
    <StaffPage
      title={`Change ${spill.reference}`}
      scripts={fact === 'point' ? ['correct-point'] : []}
    >
      <p class="caption">
        <CaseLink reference={spill.reference} kind="spill" /> {headline(spill)}
      </p>
      <h1>Change: {rule.label}</h1>
      <div class="narrow">
        <p>It now reads: {spellFact(fact, record, timeZone)}</p>
        <p class="hint">
          The old value stays in the timeline, and the duties are worked out again.
          {fact === 'location' &&
            ' The pin moves to the new place, or is cleared if the map lacks it.'}
        </p>
        <ActionForm
          action={`/api/v1/spills/${spill.reference}/corrections`}
          values={values}
          button="Save the change"
        >
          <Hidden name="fact" />
          <Hidden name="of" />
          {fact === 'point' && (
            <div data-near={JSON.stringify(spill.placement?.candidates[0] ?? null)}>
              <PinMap town={town.id} />
            </div>
          )}
          <Value rule={rule} />
          {fact === 'classification' && (
            <Input
              name="decidedBy"
              label="Who decided?"
              hint={
                view.incident && view.departments.length === 0
                  ? 'Nobody has been paged. A higher class, other than sewage, pages the departments if this was found in the last three days.'
                  : 'A higher class pages every department at once. A lower one does not stop the paging: stand it down for that.'
              }
            />
          )}
          <Input name="reason" label="Why?" />
        </ActionForm>
        <p>
          <a href={factPage(spill.reference, fact)}>Leave it as it is</a>
        </p>
      </div>
    </StaffPage>
  );
}

function Value({ rule: { type, required } }: { rule: Correctable }) {
  const field = { name: 'value', label: 'The right value' };
  if (type === 'yes-or-no') return <Select {...field} options={YES_NO_OR_UNKNOWN} />;
  if (type === 'point')
    return (
      <Input
        {...field}
        hint="A latitude and a longitude, like 42.148, -72.607. Leave it empty to clear the pin."
      />
    );
  if (type === 'moment') return <Input {...field} type="datetime-local" />;
  if (typeof type === 'string')
    return <Input {...field} rows={type === 'long-text' ? 5 : undefined} />;
  return <Select {...field} options={toOptions(type, required ? undefined : 'Not known')} />;
}
