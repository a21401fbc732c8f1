import { SubstancePanel } from '../../../alerts/views/substance.view.js';
import { CaseLink } from '../../../cases/case-link.view.js';
import { CasePage } from '../../../cases/case.page.js';
import { TaskForm } from '../../../cases/tasks/task-form.view.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { clip } from '../../../platform/text/plain-text.js';
import { Facts, Tag } from '../../../platform/web/display.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Input } from '../../../platform/web/forms/form.js';
import { Picker } from '../../../platform/web/forms/picker.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import { HoldNotice } from '../../../records/retention/pages/hold.view.js';
import { PLANNED_KINDS } from '../../../spills/planned/planned-discharge.entity.js';
import type { SpillView } from '../../../spills/spill-views.service.js';
import { spillPage } from '../../../spills/spill.entity.js';
import { ClassTag, headline } from '../../../spills/summaries/labels.view.js';
import { MAP_ASSETS } from '../../../town/maps/views/map.view.js';
import { boundaryFlag } from '../../../town/places/nearby.js';
import { CORRECTABLE, spellFact, stampValue } from '../corrections/correctable.js';
import { isOnTiles, spillParts, type SpillProps } from './spill-parts.view.js';
import { spillProgress } from './tasks.js';

export function SpillPage(props: SpillProps) {
  const { view, part, people, linkedAlerts } = props;
  const { spill, town } = view;
  const parts = spillParts(props);
  const assets = isOnTiles(props) && (part === 'place' || part === 'all') ? MAP_ASSETS : undefined;
  return (
    <CasePage
      kind="spill"
      reference={spill.reference}
      townName={town.name}
      heading={headline(spill)}
      tags={
        <>
          <Tags view={view} />
          {props.holds.length > 0 && <Tag tone="bad">Legal hold</Tag>}
        </>
      }
      notes={
        <>
          <HoldNotice holds={props.holds} reference={spill.reference} />
          <Notes view={view} />
        </>
      }
      styles={['scene']}
      {...assets}
      {...spillProgress(view, linkedAlerts, props.moreTasks)}
      {...{ parts, part }}
    >
      <Summary view={view} cases={props.cases} />
      <OnlyFor roles={CASEWORKERS}>
        <h2>Manage the case</h2>
        <Handling view={view} api={`/api/v1/spills/${spill.reference}`} people={people} />
      </OnlyFor>
    </CasePage>
  );
}

function Tags({ view: { spill, surroundings } }: { view: SpillView }) {
  const outside = boundaryFlag(surroundings.nearby);
  return (
    <>
      <ClassTag classification={spill.classification} />
      <Tag tone={spill.closedAt ? 'good' : 'busy'}>{spill.closedAt ? 'Closed' : 'Open'}</Tag>
      <Tag tone="quiet">{spill.assignee ? `Assigned to ${spill.assignee}` : 'Unassigned'}</Tag>
      {outside && <Tag tone="busy">{outside}</Tag>}
      {spill.stoodDownAt && <Tag tone="quiet">Stood down</Tag>}
      {spill.practice && <Tag tone="busy">Practice</Tag>}
    </>
  );
}

const IN_BRIEF = ['amount', 'injuries', 'stillFlowing', 'reachedDrain', 'description'] as const;

function Summary({ view: { spill, town }, cases }: Pick<SpillProps, 'view' | 'cases'>) {
  const rows = IN_BRIEF.map((fact): [string, string | false] => [
    CORRECTABLE[fact].label,
    spill[fact] !== null && clip(spellFact(fact, spill, town.calendar.timeZone), 300),
  ]);
  return (
    <>
      <h2>In brief</h2>
      <SubstancePanel guide={spill.guide} />
      <Facts rows={rows} />
      {cases.map(({ reference }) => (
        <p>
          It has an enforcement case, <CaseLink reference={reference} kind="enforcement" />.
        </p>
      ))}
      <p>
        <a href={`${spillPage(spill.reference)}/facts`}>See all the facts</a>
      </p>
    </>
  );
}

function Notes({ view: { spill, planned, suggestions } }: { view: SpillView }) {
  return (
    <>
      {suggestions.length > 0 && !spill.closedAt && (
        <p class="panel">
          Another report may be of this same spill.{' '}
          <a href={`${spillPage(spill.reference)}/reports`}>Compare the reports</a>
        </p>
      )}
      {planned.map(({ kind, who, location, startsOn, endsOn, details }) => (
        <p class="panel">
          <strong>This may be a planned discharge.</strong> {PLANNED_KINDS[kind]}: {who}, at{' '}
          {location}, from {spellDate(startsOn)} to {spellDate(endsOn)}. {details}
        </p>
      ))}
    </>
  );
}

function Handling({
  view: { spill },
  api,
  people,
}: {
  view: SpillView;
  api: string;
  people: string[];
}) {
  const names = [...new Set([...people, ...(spill.assignee ? [spill.assignee] : [])])];
  const values = { assignee: spill.assignee, was: stampValue(spill.assignee) };
  return (
    <>
      <TaskForm
        id="assign"
        edits
        action={`${api}/assignment`}
        summary="Assign it"
        values={values}
        button="Assign"
      >
        <Picker
          name="assignee"
          label="To"
          none="Nobody"
          options={names.map((name) => [name, name])}
        />
      </TaskForm>
      {spill.closedAt ? (
        <ActionForm action={`${api}/reopen`} summary="Reopen it" button="Reopen">
          <Input name="reason" label="Why reopen it?" />
        </ActionForm>
      ) : (
        <TaskForm id="close" action={`${api}/close`} summary="Close it" button="Close the case">
          <Input
            name="outcome"
            label="How did it end?"
            hint="Everyone who reported it can read this, so name nobody. Deadlines keep running."
            rows={2}
          />
        </TaskForm>
      )}
    </>
  );
}
