import { casePage } from '../../../cases/case.entity.js';
import { RecordedStep } from '../../../cases/steps/step.view.js';
import { TaskForm } from '../../../cases/tasks/task-form.view.js';
import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { spellDate } from '../../../platform/calendar/spell.js';
import { spellCents } from '../../../platform/text/money.js';
import { spellList } from '../../../platform/text/plain-text.js';
import { Choices, Hidden, Input } from '../../../platform/web/forms/form.js';
import { byName } from '../../../platform/web/forms/options.js';
import { OnlyFor } from '../../../platform/web/staff-page.js';
import { PartyPicker } from '../../../town/parties/party-picker.view.js';
import type { PartyChoice } from '../../../town/parties/party.entity.js';
import { PERMIT_STEPS, type PermitStepName } from '../../../town/rulebook/permit-facts.js';
import type { PermitView } from '../permit-view.js';
import { listUnstated } from '../standards/unstated.js';
import { nextSteps } from '../steps/order.js';
import { CONTENTS, type PermitStep, TERMS } from '../steps/step.entity.js';
import { stepFormId } from './tasks.js';

interface Props {
  view: PermitView;
  parties: PartyChoice[];
  api: string;
}

export function PermitSteps({ view, parties, api }: Props) {
  const row = (step: PermitStep) => <StepRow {...{ view, step, api }} />;
  const contents = view.allSteps.filter(({ kind }) => CONTENTS.includes(kind));
  return (
    <>
      <h2>Steps</h2>
      <ul class="rows">{view.allSteps.filter((step) => !contents.includes(step)).map(row)}</ul>
      {contents.length > 0 && (
        <details>
          <summary>Each part, as received or waived</summary>
          <ul class="rows">{contents.map(row)}</ul>
        </details>
      )}
      <OnlyFor roles={CASEWORKERS}>
        <h2 id="record-a-step">Record a step</h2>
      </OnlyFor>
      <StepForms
        {...{ view, parties, api }}
        kinds={nextSteps(view).filter((kind) => !CONTENTS.includes(kind))}
      />
    </>
  );
}

export function StepForms({ view, parties, api, kinds }: Props & { kinds: PermitStepName[] }) {
  return (
    <OnlyFor roles={CASEWORKERS}>
      {kinds.map((kind) => (
        <TaskForm
          id={stepFormId(kind)}
          action={`${api}/steps`}
          name={stepFormId(kind)}
          values={{ kind }}
          summary={`Record: ${PERMIT_STEPS[kind].label}`}
          button="Record it"
          look={PERMIT_STEPS[kind].ends ? 'danger' : 'primary'}
        >
          <StepFields {...{ view, parties, kind }} />
        </TaskForm>
      ))}
    </OnlyFor>
  );
}

function StepRow({ view, step, api }: Omit<Props, 'parties'> & { step: PermitStep }) {
  const { id, kind, until, cents, paper } = step;
  return (
    <RecordedStep
      title={[
        PERMIT_STEPS[kind].label,
        view.rules.contents[step.content ?? '']?.name,
        view.party(step.partyId)?.name,
        cents !== null && spellCents(cents),
      ]}
      details={[
        spellDate(step.day),
        until && `${PERMIT_STEPS[kind].until ?? 'Expires on'} ${spellDate(until)}`,
        step.text,
        step.conditions,
        `Entered by ${step.enteredBy}`,
      ]}
      strike={view.strikes.get(id)}
      timeZone={view.town.calendar.timeZone}
      path={`${api}/steps/${id}`}
    >
      {paper && <a href={`${api}/steps/${id}/pdf`}>{paper.title} (PDF)</a>}
    </RecordedStep>
  );
}

function StepFields({ view, parties, kind }: Omit<Props, 'api'> & { kind: PermitStepName }) {
  const { text, until, amount } = PERMIT_STEPS[kind];
  const { cite, note = '' } = view.rules.steps[kind] ?? {};
  const missing = view.checklist.filter(
    ({ step, waivable }) => !step && (waivable || kind === 'content.received'),
  );
  const isTerm = TERMS.includes(kind);
  const unstated = kind === 'application.approved' ? listUnstated(view) : [];
  return (
    <>
      <Hidden name="kind" />
      <p class="hint">{`${cite}. ${note}`}</p>
      {CONTENTS.includes(kind) && (
        <Choices name="contents" label="Which" layout="list" several options={byName(missing)} />
      )}
      {kind === 'transfer.noticed' && (
        <PartyPicker name="partyId" label="The new owner" parties={parties} />
      )}
      <Input name="day" label="Done on, if not today" type="date" />
      {until && <Input name="until" label={until} type="date" />}
      {isTerm && view.rules.term && (
        <Input name="until" label="Expires on, if before the longest term" type="date" />
      )}
      {isTerm && <Input name="conditions" label="Its own conditions, one to a line" rows={3} />}
      {amount && <Input name="amount" label={`${amount}, in dollars`} />}
      <Input name="text" label={text ?? 'Particulars (optional)'} rows={2} />
      {unstated.length > 0 && (
        <>
          <p class="query">
            The figures for {spellList(unstated)} are not stated, so those standards are unchecked.{' '}
            <a href={`${casePage(view.permit.reference, 'permit')}/standards`}>Enter the figures</a>
            , or say why they are not needed.
          </p>
          <Input name="reason" label="Why can it be approved without them?" rows={2} />
          <Input name="decidedBy" label="Who decided that?" />
        </>
      )}
    </>
  );
}
