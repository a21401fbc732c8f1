import { TaskForm } from '../../../cases/tasks/task-form.view.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { capitalized } from '../../../platform/text/plain-text.js';
import { Hidden, Input, Select } from '../../../platform/web/forms/form.js';
import type { InstrumentKind } from '../../../town/rulebook/enforcement-facts.js';
import type { EnforcementView } from '../enforcement-view.js';
import type { Instrument } from '../instruments/instrument.entity.js';
import { draftOfSequel, dueSequel, possibleSequel, startSequel } from '../instruments/sequels.js';
import { HEARING_OUTCOMES } from '../steps/step-kinds.js';

/** On a paper's page: the form that drafts the paper which follows from it. */
export function SequelForm({ view, about }: { view: EnforcementView; about: Instrument }) {
  const kind = possibleSequel(view, about);
  if (!kind || view.violation.closedAt || draftOfSequel(view, kind, about)) return null;
  if (kind !== 'hearing-notice' && !dueSequel(view, about)) return null;
  return (
    <TaskForm
      id={kind}
      name={kind}
      roles={CASEWORKERS}
      action={`/api/v1/enforcement/${about.reference}/instruments`}
      values={{ kind, ...startSequel(view, kind, about.id) }}
      summary={`Draft the ${view.nounFor({ kind })}`}
      button="Draft it"
    >
      <Hidden name="kind" />
      <Hidden name="aboutId" />
      <HearingFields view={view} kind={kind} />
      <p class="hint">You can read and change the draft before it is issued.</p>
    </TaskForm>
  );
}

export function HearingFields({ view, kind }: { view: EnforcementView; kind: InstrumentKind }) {
  if (kind === 'hearing-notice' || kind === 'show-cause') {
    return (
      <>
        <Input name="hearingOn" label="Day of the hearing" type="date" />
        <Input name="hearingPlace" label="Its time and place" />
        {kind === 'show-cause' && <Input name="proposedAction" label="The proposed action" />}
      </>
    );
  }
  if (kind !== 'hearing-decision') return null;
  return (
    <>
      <Select
        name="outcome"
        label="What was decided"
        options={[['', 'Choose'], ...HEARING_OUTCOMES.map((it) => [it, capitalized(it)] as const)]}
      />
      <Input name="reason" label="The reasons, and any change to its terms" rows={5} />
      {view.rules.hearings.quorum && (
        <div class="across">
          <Input name="present" label="Members at the hearing" />
          <Input name="votes" label="Votes in favor" />
        </div>
      )}
    </>
  );
}
