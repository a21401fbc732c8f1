import { TaskForm } from '../../../cases/tasks/task-form.view.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { spellMoment } from '../../../platform/calendar/spell.js';
import { Facts } from '../../../platform/web/display.js';
import { Checkbox, Choices, Input, Select } from '../../../platform/web/forms/form.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import { FINDINGS, needsRemoval } from '../../../spills/findings/finding.entity.js';
import type { SpillView } from '../../../spills/spill-views.service.js';
import { StrikeEntry, StruckEntries } from './striking.view.js';

export function FindingSection({ view, api }: { view: SpillView; api: string }) {
  const { spill, town, finding } = view;
  if (spill.linkedTo && !finding) return null;
  const when = (at: Date | null) => at && spellMoment(at, town.calendar.timeZone);
  const exemptions = Object.entries(town.exemptions);
  const removable = finding && needsRemoval(finding);
  const values = {
    version: finding?.version ?? 0,
    sewerOverflow: finding?.sewerOverflow ?? view.overflow?.isOverflow,
  };
  return (
    <>
      <h2>Finding</h2>
      {finding ? (
        <Facts
          rows={[
            [
              'Found',
              `${FINDINGS[finding.kind]}${finding.sewerOverflow ? ', a sewer overflow' : ''}`,
            ],
            ['Because', finding.reason],
            [
              'Exemption',
              finding.exemption && `${finding.exemption.name}, ${finding.exemption.cite}`,
            ],
            ['On condition that', finding.exemption?.conditions.join('. ')],
            ['Referred to', finding.referredTo],
            ['By', `${finding.foundBy}, ${when(finding.foundAt) ?? ''}`],
            ['Given a schedule', when(finding.scheduledAt)],
            ['Removed', when(finding.removedAt)],
            ['Flow removed', finding.gallonsPerDay && `${finding.gallonsPerDay} gallons a day`],
          ]}
        />
      ) : (
        <p class="hint">None yet.</p>
      )}
      {finding && (
        <StrikeEntry
          view={view}
          entry={{ id: 'finding', kind: 'finding' }}
          on={finding.reference}
        />
      )}
      <StruckEntries view={view} kinds={['finding']} />
      <OnlyFor roles={CASEWORKERS}>
        <TaskForm
          id="finding"
          action={`${api}/finding`}
          summary={finding ? 'Replace the finding' : 'Record a finding'}
          values={values}
          button="Save the finding"
        >
          <Choices name="kind" label="What did you find?" options={Object.entries(FINDINGS)} />
          <Input name="reason" label="What it rests on" rows={2} />
          <Input name="foundAt" label="When it was identified, if not now" type="datetime-local" />
          <Checkbox
            name="sewerOverflow"
            label="It was an overflow from the town’s sewers"
            hint="This starts any duties that the town has to report it and to warn the public."
          />
          <Select
            name="exemption"
            label="If exempt, as what?"
            options={[
              ['', 'Not exempt'],
              ...exemptions.map(([id, { name, cite }]) => [id, `${name}, ${cite}`] as const),
            ]}
          />
          <details>
            <summary>Each exemption's conditions</summary>
            <Facts
              rows={exemptions.map(([, { name, conditions }]) => [
                name,
                conditions.join('. ') || 'None',
              ])}
            />
          </details>
          <Checkbox name="conditionsMet" label="Its conditions are met" />
          <Input name="referredTo" label="If referred, to whom?" />
        </TaskForm>
        {removable && (
          <TaskForm
            id="removal"
            action={`${api}/removal`}
            summary={finding.removedAt ? 'Change its removal' : 'Record its removal'}
            values={{ outcome: 'removed', version: finding.version }}
            button="Save the removal"
          >
            <Choices
              name="outcome"
              label="It has been"
              options={[
                ['removed', 'Removed'],
                ['scheduled', 'Given a schedule'],
              ]}
            />
            <Input name="text" label="How, or by when" rows={2} />
            <Input name="at" label="When, if not now" type="datetime-local" />
            <Input name="gallonsPerDay" label="Flow removed, in gallons a day" />
          </TaskForm>
        )}
      </OnlyFor>
    </>
  );
}
